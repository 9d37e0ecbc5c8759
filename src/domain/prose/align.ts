import type { Range } from './code.js';
import { BRACKETS } from './links.js';

/** A link, a word, a run of white space, or any other character. */
const TOKEN = new RegExp(`${BRACKETS.source}|[\\p{L}\\p{M}\\p{N}]+|\\s+|[^]`, 'gu');

/** A part of the old text that the new text has too, at the offset `to`. */
interface Run extends Range {
  readonly to: number;
}

type Pair = readonly [old: number, now: number];

/**
 * Finds where the parts of a text are after an edit. As in a patience diff, words that occur once in
 * both texts are anchors, which takes time n log n where a shortest diff can take n squared.
 */
export class Alignment {
  private readonly runs: Run[] = [];

  constructor(
    private readonly before: string,
    private readonly after: string,
  ) {
    const [old, now] = [tokenize(before), tokenize(after)];
    const [oldOffsets, nowOffsets] = [offsetsOf(old), offsetsOf(now)];
    for (const [from, to] of matchTokens(old, now)) {
      const [start = 0, end = 0] = oldOffsets.slice(from, from + 2);
      const run = { start, end, to: nowOffsets[to] ?? 0 };
      const last = this.runs.at(-1);
      const continues = last?.end === start && last.to - last.start === run.to - start;
      if (continues) this.runs.splice(-1, 1, { ...last, end });
      else this.runs.push(run);
    }
  }

  /** The new offset of a part that the edit left whole. */
  find({ start, end }: Range): number | undefined {
    const run = this.runs[this.countRunsBefore(start + 1) - 1];
    return run && end <= run.end ? run.to + start - run.start : undefined;
  }

  /** The new offset that is nearest to an old one. Offsets keep their order. */
  follow(offset: number): number {
    const count = this.countRunsBefore(offset);
    const [run, next] = [this.runs[count - 1], this.runs[count]];
    if (run && offset <= run.end) return run.to + offset - run.start;
    // Within a replaced part, the nearer of its ends.
    const [start, end] = [run?.end ?? 0, next?.start ?? this.before.length];
    if (offset - start > end - offset) return next?.to ?? this.after.length;
    return run ? run.to + run.end - run.start : 0;
  }

  private countRunsBefore(offset: number): number {
    return countWhile(this.runs, ({ start }) => start < offset);
  }
}

export function tokenize(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

function offsetsOf(tokens: readonly string[]): number[] {
  let offset = 0;
  return [0, ...tokens.map(({ length }) => (offset += length))];
}

/** Pairs equal tokens in order: the anchors, and those that agree at either end of each gap. */
function matchTokens(old: readonly string[], now: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  let [from, to] = [0, 0];
  const end: Pair = [old.length, now.length];
  for (const [oldEnd, nowEnd] of [...longestChain(findAnchors(old, now)), end]) {
    while (from < oldEnd && to < nowEnd && old[from] === now[to]) pairs.push([from++, to++]);
    const most = Math.min(oldEnd - from, nowEnd - to);
    let same = 0;
    while (same < most && old[oldEnd - same - 1] === now[nowEnd - same - 1]) same++;
    for (; same >= 0; same--) pairs.push([oldEnd - same, nowEnd - same]);
    [from, to] = [oldEnd + 1, nowEnd + 1];
  }
  return pairs.slice(0, -1);
}

function findAnchors(old: readonly string[], now: readonly string[]): Pair[] {
  const inNew = indexUnique(now);
  return [...indexUnique(old)].flatMap(([token, from]): Pair[] => {
    const to = inNew.get(token);
    return to === undefined || token.trim() === '' ? [] : [[from, to]];
  });
}

function indexUnique(tokens: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [index, token] of tokens.entries())
    indexes.set(token, indexes.has(token) ? -1 : index);
  return new Map([...indexes].filter(([, index]) => index >= 0));
}

/** The longest selection of the pairs that is in order in the new text too. */
function longestChain(pairs: readonly Pair[]): Pair[] {
  const ends: Pair[] = [];
  const previous = new Map<Pair, Pair | undefined>();
  for (const pair of pairs) {
    const length = countWhile(ends, ([, to]) => to < pair[1]);
    previous.set(pair, ends[length - 1]);
    ends[length] = pair;
  }
  const chain: Pair[] = [];
  for (let pair = ends.at(-1); pair; pair = previous.get(pair)) chain.push(pair);
  return chain.reverse();
}

/** Counts by binary search. The items that pass must come first. */
function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
