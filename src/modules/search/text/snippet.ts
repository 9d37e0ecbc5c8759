import { MARK } from '../../../domain/prose/passages.js';
import { indexWords } from './words.js';

/** A text is cut into pieces of up to 40 characters, at a space where there is one. A `%%` counts as one. */
const PIECE = /(?:%%|(?!%%).){1,40}(?: |$)|(?:%%|.){1,40}/gu;
const PIECES_SHOWN = 5;

/** Lists the `words` that are a prefix of some word in the text. */
export function listMatches(text: string, words: readonly string[]): string[] {
  const own = indexWords(text);
  return words.filter((word) => own.some((one) => one.startsWith(word)));
}

/**
 * One line of the text as it was written: around its best match, or else from its start. A secret
 * passage that is cut gets its missing mark.
 */
export function makeSnippet(text: string | null, words: readonly string[] = []): string | null {
  const pieces = text?.replace(/\s+/g, ' ').trim().match(PIECE);
  if (!pieces) return null;
  const latest = Math.max(0, pieces.length - PIECES_SHOWN);
  const start = latest > 0 ? Math.min(bestStart(pieces, words), latest) : 0;
  const end = start + PIECES_SHOWN;
  const markAt = (cut: number): string =>
    pieces.slice(0, cut).join('').split(MARK).length % 2 === 0 ? MARK : '';
  const before = start > 0 ? `${markAt(start)}…` : '';
  const after = start < latest ? `…${markAt(end)}` : '';
  return before + pieces.slice(start, end).join('').trim() + after;
}

// Pieces are read in threes, since a phrase can lie across a cut.
function bestStart(pieces: readonly string[], words: readonly string[]): number {
  let best = { start: 0, matches: 0 };
  for (let at = 0; at < pieces.length && best.matches < words.length; at += 2) {
    const matches = listMatches(pieces.slice(at, at + 3).join(''), words).length;
    if (matches > best.matches) best = { start: Math.max(0, at - 1), matches };
  }
  return best.start;
}
