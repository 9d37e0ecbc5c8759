import { isWithin, type Visibility } from '../../domain/visibility.js';
import type { PlaceRecord } from '../../modules/places/place.record.js';

/**
 * What a row's cells can say about who sees it. Of two cells of one row, the later value here wins.
 * `not-storyteller` is a no under "GM only", and `not-public` a no under "Public". `unticked` is a
 * blank under "Public", which hides a new record and leaves a stored record alone.
 */
const SECRECIES = [
  'not-storyteller',
  'public',
  'unticked',
  'not-public',
  'watchers',
  'storyteller',
] as const;
export type Secrecy = (typeof SECRECIES)[number];

export function strictest(...cells: readonly unknown[]): Secrecy | null {
  return SECRECIES.findLast((secrecy) => cells.includes(secrecy)) ?? null;
}

/** Gives a record's visibility. `stored` is undefined for a new record, whose default is `usual`. */
export function applySecrecy(
  cell: Secrecy | null | undefined,
  stored: Visibility | undefined,
  usual: Visibility = 'public',
): Visibility {
  const current = stored ?? usual;
  if (!cell || (cell === 'unticked' && stored)) return current;
  if (cell === 'not-storyteller') return current === 'storyteller' ? usual : current;
  if (cell === 'not-public' || cell === 'unticked') {
    return current === 'public' ? 'storyteller' : current;
  }
  return cell;
}

/** The ids of the more secret places that were merged into this one. No cell can say that a row is at one. */
export function hiddenMergedIds(
  place: Pick<PlaceRecord, 'visibility' | 'knownTo' | 'mergedFrom'>,
): string[] {
  return place.mergedFrom.flatMap((merged) => (isWithin(place, merged) ? [] : merged.id));
}
