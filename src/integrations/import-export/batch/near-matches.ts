import { distance } from 'fastest-levenshtein';
import { compareText } from '../../../domain/text/compare-text.js';
import { foldText } from '../../../domain/text/unicode.js';
import { mapYielding, yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { allNames, type NamedRecord } from './name-index.js';

/** How many of its neighbours in each sort order a name is compared with. */
const WINDOW = 6;
const SHORTEST = 4;
const SHORTEST_WITH_TWO_DROPPED = 10;
/** Digits, and the Roman numerals of kings and popes. */
const NUMBER = /\p{N}+|(?<= )[ivx]+\b/gu;

interface Spelling {
  /** The record's index. */
  readonly rank: number;
  readonly numbers: string;
  readonly letters: string;
}

/**
 * Maps the index of each record whose name nearly matches an earlier record's to the earlier index.
 * A typo leaves one end of a name intact, so the two names are close when sorted forwards or
 * backwards.
 */
export async function findNearMatches(
  records: readonly NamedRecord[],
): Promise<Map<number, number>> {
  const byRecord = await mapYielding(records.entries(), ([rank, record]) =>
    allNames(record).map((name) => toSpelling(name, rank)),
  );
  const forwards = byRecord.flat();
  const backwards = await mapYielding(forwards, (one) => ({
    ...one,
    letters: [...one.letters].reverse().join(''),
  }));
  const matches = new Map<number, number>();
  for (const spellings of [forwards, backwards]) {
    spellings.sort(
      (a, b) => compareText(a.numbers, b.numbers) || compareText(a.letters, b.letters),
    );
    for (const [index, one] of spellings.entries()) {
      await yieldToEventLoop();
      for (const other of spellings.slice(index + 1, index + 1 + WINDOW)) {
        if (other.numbers !== one.numbers) break;
        if (other.rank === one.rank || !areNear(one.letters, other.letters)) continue;
        const later = Math.max(one.rank, other.rank);
        matches.set(later, Math.min(one.rank, other.rank, matches.get(later) ?? later));
      }
    }
  }
  return matches;
}

function toSpelling(name: string, rank: number): Spelling {
  const folded = foldText(name);
  const letters = folded.replace(NUMBER, '').replace(/[\p{P}\p{Z}]/gu, '');
  return { rank, numbers: folded.match(NUMBER)?.join(' ') ?? '', letters };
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
