import { indexWords } from './words.js';

/** A text is cut into pieces of up to 40 characters, at a space where there is one. */
const PIECE = /.{1,40}(?: |$)|.{1,40}/gu;
const PIECES_SHOWN = 5;

/** Lists the `words` that are a prefix of some word in the text. */
export function listMatches(text: string, words: readonly string[]): string[] {
  const own = indexWords(text);
  return words.filter((word) => own.some((one) => one.startsWith(word)));
}

/** One line of the text as it was written: around its best match, or else from its start. */
export function makeSnippet(text: string | null, words: readonly string[] = []): string | null {
  const pieces = text?.replace(/\s+/g, ' ').trim().match(PIECE);
  if (!pieces) return null;
  const latest = Math.max(0, pieces.length - PIECES_SHOWN);
  const start = latest > 0 ? Math.min(bestStart(pieces, words), latest) : 0;
  const shown = pieces.slice(start, start + PIECES_SHOWN).join('');
  return `${start > 0 ? '…' : ''}${shown.trim()}${start < latest ? '…' : ''}`;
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
