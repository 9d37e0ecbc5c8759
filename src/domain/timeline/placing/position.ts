import { BEGINNING, type Point } from '../../dates/point.js';
import { compareText } from '../../text/compare-text.js';
import type { PlacedDeed } from '../deed.js';

/*
 * A position is text that sorts, bytewise, in timeline order: the point, then a path of
 * entry numbers that breaks the tie.
 *
 *   <point>!<entry>            a birth, ahead of all else at its point
 *   <point>.<entry>~           a deed in its own place in the order of entry
 *   <point>.<entry>.<entry>~   a deed moved just ahead of one that must follow it
 *
 * A position depends only on the deeds that must follow, so adding to a tie renumbers nothing.
 * To keep it short enough to index, a path stops at MAX_PATH and counts further steps instead.
 */
export const POINT_WIDTH = 11;
const MAX_PATH = 32;
const COUNT_WIDTH = 6;
const FIRST_COUNT = 36 ** COUNT_WIDTH - 1;

/** Sorts after every position. */
export const NEVER = '~';

export function ownPosition({ point, entry, facts }: PlacedDeed): string {
  return facts.kind === 'birth'
    ? `${pointKey(point)}!${entryKey(entry)}`
    : `${pointKey(point)}.${entryKey(entry)}~`;
}

/** The position just ahead of `position`. Undefined if that is not at the deed's point. */
export function justAhead(deed: PlacedDeed, position: string): string | undefined {
  if (deed.facts.kind === 'birth' || !position.startsWith(pointKey(deed.point))) return undefined;
  const [path = '', beyond] = position.slice(0, -1).split('/');
  if (path.split('.').length <= MAX_PATH) return `${path}.${entryKey(deed.entry)}~`;

  const count = beyond ? parseInt(beyond.slice(0, COUNT_WIDTH), 36) - 1 : FIRST_COUNT;
  return `${path}/${count.toString(36).padStart(COUNT_WIDTH, '0')}${entryKey(deed.entry)}~`;
}

/** Sorts after every position at or before the point, and before all later ones. */
export function endOf(point: Point): string {
  return pointKey(point) + NEVER;
}

export function pointOf(position: string): Point {
  return BEGINNING + parseInt(position.slice(0, POINT_WIDTH), 36);
}

export function byPosition(a: { position: string }, b: { position: string }): number {
  return compareText(a.position, b.position);
}

function pointKey(point: Point): string {
  return (point - BEGINNING).toString(36).padStart(POINT_WIDTH, '0');
}

function entryKey(entry: number): string {
  const digits = entry.toString(36);
  return digits.length.toString(36) + digits;
}
