import { Alignment } from './align.js';
import { replaceRanges } from './links.js';
import { cutPassages, withoutPassages, type Cut } from './passages.js';

/** How much of the text on each side of a passage is read to try a way of spacing it. */
const CONTEXT_LENGTH = 40;

interface Insertion {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * Puts the passages of `stored` into an edit of its open text, each as near its place as can be
 * found. Without its passages the result is exactly `edited`, so the editor cannot tell that there
 * are any. `edited` must have no marks, and be empty if it is blank.
 */
export function keepPassages(stored: string, edited: string): string {
  const { open, cuts } = cutPassages(stored);
  if (cuts.length === 0) return edited;
  if (edited === '') return cuts.map(({ passages }) => passages).join('\n\n');
  const alignment = new Alignment(open, edited);
  const edges = findEdges(edited);
  const placed = cuts.map((cut) => ({ cut, at: edges[alignment.follow(cut.at)] ?? 0 }));
  const spaced = placed.map(({ cut, at }, index) =>
    at === placed[index + 1]?.at ? unspaced(cut, at) : withSpace(cut, at, edited),
  );
  const result = insert(edited, spaced);
  if (withoutPassages(result) === edited) return result;
  return insert(
    edited,
    placed.map(({ cut, at }) => unspaced(cut, at)),
  );
}

/**
 * For each offset, the nearest one before it where a passage takes no white space with it, and its
 * mark does not run into a percent sign.
 */
function findEdges(text: string): number[] {
  let edge = text.length - text.trimStart().length;
  const edges = [edge];
  for (let at = 0; at < text.length; at++) {
    if (!/[\s%]/.test(text.charAt(at))) edge = at + 1;
    edges.push(edge);
  }
  return edges;
}

/** Gives the passages the white space that they had, or a space before them, if that is unseen. */
function withSpace(cut: Cut, at: number, edited: string): Insertion {
  const from = Math.max(at - CONTEXT_LENGTH, 0);
  const context = edited.slice(from, at + cut.kept.length + CONTEXT_LENGTH);
  const isUnseen = ({ start, end, text }: Insertion): boolean =>
    withoutPassages(context.slice(0, start - from) + text + context.slice(end - from)) === context;
  const choices = [
    { start: at, end: at + cut.kept.length, text: cut.removed },
    { start: at, end: at, text: ` ${cut.passages}` },
    { start: at, end: at, text: `${cut.passages} ` },
  ];
  return choices.find(isUnseen) ?? unspaced(cut, at);
}

function unspaced({ passages }: Cut, at: number): Insertion {
  return { start: at, end: at, text: passages };
}

function insert(edited: string, insertions: readonly Insertion[]): string {
  return replaceRanges(edited, insertions, ({ text }) => text);
}
