import type { Range } from './code.js';

/*
 * A passage is the text between two `%%` marks, or from an unclosed mark to the end. Marks count in
 * code too, so that nobody can uncover a passage by putting backticks around it.
 */

export const MARK = '%%';

/** One or more adjacent passages, and where they were in the open text. */
export interface Cut {
  /** The offset of `kept` in the open text. */
  readonly at: number;
  /** The passages with their marks, the last one closed. */
  readonly passages: string;
  /** The same with the white space around them. */
  readonly removed: string;
  /** The white space that is left in their place. */
  readonly kept: string;
}

/** A line that would be an empty list item, quotation or heading without its passage. */
const LINE_MARKER = /^[ \t]*(?:[-*+>]|#{1,6}|\d{1,9}[.)])[ \t]+$/;
const CLOSING_PUNCTUATION = /[.,;:!?)…]/;

export function hasPassage(text: string): boolean {
  return text.includes(MARK);
}

/** The text as it would read if no passage had been written. */
export function withoutPassages(text: string): string {
  return hasPassage(text) ? cutPassages(text).open : text;
}

export function cutPassages(unclosed: string): { open: string; cuts: Cut[] } {
  const text = closePassage(unclosed);
  const cuts: Cut[] = [];
  let [open, from] = ['', 0];
  for (const { start, end } of findAdjacentPassages(text)) {
    const after = text.slice(end, endOfSpace(text, end));
    const next = text[end + after.length];
    const endsLine = next === undefined || after.includes('\n');
    const words = wordsBefore(text.slice(from, start), from === 0, endsLine);
    const before = text.slice(from + words.length, start);
    open += words;
    const kept = chooseSpace(before, after, open === '', next);
    const passages = text.slice(start, end);
    cuts.push({ at: open.length, passages, removed: before + passages + after, kept });
    open += kept;
    from = end + after.length;
  }
  return { open: open + text.slice(from), cuts };
}

/** Joins texts as paragraphs, so that a passage left open in one takes in nothing of the next. */
export function joinProse(texts: readonly (string | null)[]): string | null {
  const present = [...new Set(texts)].flatMap((text) => text || []);
  const closed = present.map((text, at) => (at < present.length - 1 ? closePassage(text) : text));
  return closed.join('\n\n') || null;
}

function closePassage(text: string): string {
  const parts = text.split(MARK);
  if (parts.length % 2 === 1) return text;
  return text + (parts.at(-1)?.endsWith('%') ? ' ' : '') + MARK;
}

/** Passages with only white space between them are one range. Every passage must be closed. */
function findAdjacentPassages(text: string): Range[] {
  const ranges: Range[] = [];
  for (let start = text.indexOf(MARK); start >= 0;) {
    const end = text.indexOf(MARK, start + MARK.length) + MARK.length;
    const last = ranges.at(-1);
    if (last && endOfSpace(text, last.end) === start) ranges.splice(-1, 1, { ...last, end });
    else ranges.push({ start, end });
    start = text.indexOf(MARK, end);
  }
  return ranges;
}

function endOfSpace(text: string, from: number): number {
  let end = from;
  while (text[end]?.trim() === '') end++;
  return end;
}

/** The text before a passage, less its last white space and a marker that has nothing else to mark. */
function wordsBefore(text: string, isFirst: boolean, endsLine: boolean): string {
  const line = text.lastIndexOf('\n') + 1;
  const isBare = endsLine && (line > 0 || isFirst) && LINE_MARKER.test(text.slice(line));
  return (isBare ? text.slice(0, line) : text).trimEnd();
}

/** Chooses one of the spaces around a passage. `next` is the character after them, if there is one. */
function chooseSpace(before: string, after: string, isFirst: boolean, next?: string): string {
  if (next === undefined) return before === '' && !isFirst ? after : '';
  if (isFirst) return after === '' ? before : '';
  if (before === '') return after;
  const [above, below] = [countBreaks(before), countBreaks(after)];
  if (below > 0 && below >= above) return after;
  if (above > 0) return below > 0 ? before.slice(0, before.lastIndexOf('\n') + 1) : before;
  return after === '' && CLOSING_PUNCTUATION.test(next) ? '' : before;
}

function countBreaks(space: string): number {
  return space.split('\n').length - 1;
}
