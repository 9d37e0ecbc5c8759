import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { foldKey } from '../../json/json-object.js';
import { foldText } from '../../text/unicode.js';
import type { Requirement } from '../refusal.js';
import type { Scene } from '../ruleset.js';

export const NEAR_MISS_RULE = 'C14';

/** Below this many letters, one letter more or one other usually makes another word: Dive, Drive. */
const SHORTEST_WITH_ANY_TYPO = 5;
const SHORTEST_WITH_TWO_TYPOS = 10;

/** The schema of an input's `insist`. */
export const insistField = z
  .boolean()
  .optional()
  .describe('Takes the name as it is, though it looks like a misspelling of a known one.');

export interface TypedName {
  readonly name: string;
  /** The names on the sheet, and those that the rules know. */
  readonly known: Iterable<string>;
  readonly insist?: boolean;
}

/** C14: refuses a name that is not known, but is close to one that is. A stored deed passes. */
export function demandNoNearMiss(
  scene: Pick<Scene, 'again' | 'demand'>,
  { name, known, insist }: TypedName,
  requirement: Requirement,
): void {
  const likely = scene.again || insist ? undefined : findNearMiss(name, known);
  if (likely !== undefined) scene.demand(false, requirement, describeNearMiss(name, likely));
}

export function describeNearMiss(name: string, likely: string): string {
  return `Did you mean "${likely}"? If "${name}" is right, send insist: true.`;
}

/** The known name of which `name` is probably a misspelling. None if `name` is itself known. */
export function findNearMiss(name: string, known: Iterable<string>): string | undefined {
  const names = [...known];
  const key = foldKey(name);
  if (names.some((one) => foldKey(one) === key)) return undefined;
  const words = toWords(name);
  return names.find((one) => isMisspelling(words, toWords(one)));
}

function toWords(name: string): string[] {
  return foldText(name).match(/[\p{L}\p{M}]+|[\p{N}\p{S}#]+/gu) ?? [name];
}

// Shared words are left out, so that "Pilot: Car" and "Pilot: Cart" are as far apart as Car and Cart.
function isMisspelling(typed: readonly string[], known: readonly string[]): boolean {
  if (typed.join('') === known.join('')) return true;
  if (typed.length !== known.length) return isTypo(typed.join(''), known.join(''));
  const [index, ...more] = [...typed.keys()].filter((at) => typed[at] !== known[at]);
  return index !== undefined && more.length === 0 && isTypo(typed[index] ?? '', known[index] ?? '');
}

function isTypo(a: string, b: string): boolean {
  if (toNumbers(a) !== toNumbers(b)) return false;
  const length = Math.min(a.length, b.length);
  if (length < 3) return false;
  if (withoutDoubles(a) === withoutDoubles(b)) return Math.max(a.length, b.length) > 3;
  if (isSwap(a, b)) return length > 3;
  // Another first letter usually makes another word: Brawl and Crawl, Sailing and Tailing.
  if (length < SHORTEST_WITH_ANY_TYPO || a[0] !== b[0]) return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && length >= SHORTEST_WITH_TWO_TYPOS && a.length !== b.length);
}

/** A word's digits, or the whole word if it is a Roman numeral. */
function toNumbers(word: string): string {
  return /^[ivx]+$/.test(word) ? word : word.replace(/\P{N}/gu, '');
}

function withoutDoubles(word: string): string {
  return word.replace(/(.)\1+/gu, '$1');
}

/** Whether two neighbouring letters have changed places. */
function isSwap(a: string, b: string): boolean {
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return b === a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2);
}
