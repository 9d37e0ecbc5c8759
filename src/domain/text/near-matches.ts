import { distance } from 'fastest-levenshtein';
import { mapYielding, yieldToEventLoop } from '../timeline/yield-to-event-loop.js';
import { compareText } from './compare-text.js';
import { foldText } from './unicode.js';

/** How many of its neighbours on each side, in each sort order, a name is compared with. */
export const NEIGHBOURS = 6;
const SHORTEST = 4;
const SHORTEST_WITH_TWO_DROPPED = 10;
/** Digits, and the Roman numerals of kings and popes. */
const NUMBER = /\p{N}+|(?<= )[ivx]+\b/gu;

export const SPELLING_ORDERS = ['forwards', 'backwards'] as const;

/** A name's two sort keys: its numbers, a colon, and its letters in either direction. */
export type Spelling = Readonly<Record<(typeof SPELLING_ORDERS)[number], string>>;

export function toSpelling(name: string): Spelling {
  const folded = foldText(name);
  const numbers = folded.match(NUMBER)?.join(' ') ?? '';
  const letters = folded.replace(NUMBER, '').replace(/[\p{P}\p{Z}]/gu, '');
  return {
    forwards: `${numbers}:${letters}`,
    backwards: `${numbers}:${[...letters].reverse().join('')}`,
  };
}

/**
 * Finds the pairs of names that are the same or nearly so, each in the order of the list. A typo
 * leaves one end of a name intact, so the two are close when sorted forwards or backwards. A pair
 * that is close in both orders is given twice.
 */
export async function findNearPairs<Name extends Spelling>(
  names: readonly Name[],
): Promise<[Name, Name][]> {
  const pairs: [Name, Name][] = [];
  for (const order of SPELLING_ORDERS) {
    const sorted = await mapYielding(names.entries(), ([rank, name]) => {
      const [numbers, letters = ''] = name[order].split(':');
      return { rank, name, numbers, letters };
    });
    sorted.sort((a, b) => compareText(a.name[order], b.name[order]));
    for (const [index, one] of sorted.entries()) {
      await yieldToEventLoop();
      for (const other of sorted.slice(index + 1, index + 1 + NEIGHBOURS)) {
        if (other.numbers !== one.numbers) break;
        if (!areNear(one.letters, other.letters)) continue;
        pairs.push(one.rank < other.rank ? [one.name, other.name] : [other.name, one.name]);
      }
    }
  }
  return pairs;
}

/**
 * Takes each record's names. Maps the index of each record that nearly matches an earlier one to
 * the earliest such index.
 */
export async function findNearMatches(
  records: readonly (readonly string[])[],
): Promise<Map<number, number>> {
  const spellings = await mapYielding(records.entries(), ([index, names]) =>
    names.map((name) => ({ index, ...toSpelling(name) })),
  );
  const matches = new Map<number, number>();
  for (const [{ index: earlier }, { index: later }] of await findNearPairs(spellings.flat())) {
    if (earlier < (matches.get(later) ?? later)) matches.set(later, earlier);
  }
  return matches;
}

function areNear(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  if (length < SHORTEST) return a === b;
  const edits = distance(a, b);
  if (edits !== 2) return edits < 2;
  const dropped = Math.abs(a.length - b.length) === 2;
  return dropped ? length >= SHORTEST_WITH_TWO_DROPPED : haveSameLetters(a, b);
}

/** Two swapped letters count as one typo. */
function haveSameLetters(a: string, b: string): boolean {
  return [...a].sort().join('') === [...b].sort().join('');
}
