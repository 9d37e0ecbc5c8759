import { isFilled, type Line } from './grid.js';

const TOTAL =
  /^(?:(?:grand |sub[- ]?)?totals?(?: [\p{L} ]{1,30}(?=:)| \p{L}+s)?|sum|count|average)(?: ?[:(=].*| \d.*)?$/iu;
/** The start of a footnote, even if commas have spread the footnote over several cells. */
const NOTE =
  /^(?:[*†‡©#]+ |\/\/|(?:notes?|sources?|n\.?b\.?|legend|key) ?:|(?:last )?(?:exported|generated|printed|updated|compiled)\b)/i;
/** The start of a footnote only in a row that has no other cell. */
const MARK =
  /^(?:[*†‡©#¹²³]|\[\d+\]|\(?\d+ (?:rows?|records?)\b|page \d|end of (?:report|list|file)|[`~=_-]{3})/i;
const SENTENCE = /^(?:\S+ ){3,}\S+[.!]$|^(?:\S+ ){7}|: /;

/** Whether a row that starts with this text could be mistaken for a total or a footnote. */
export function startsTotalOrFootnote(text: string): boolean {
  return [TOTAL, NOTE, MARK].some((start) => start.test(text));
}

/**
 * Recognises a row that is not data. `key` is the index of the required column. `isApart` is true
 * if the row follows an empty row, a total or a footnote.
 */
export function detectTotalOrFootnote(
  { cells }: Line,
  key: number,
  isApart: boolean,
): 'total' | 'footnote' | undefined {
  const at = cells.findIndex(isFilled);
  const first = (cells[at] ?? '').trim().replace(/\s+/g, ' ');
  const isNamed = at < key && isFilled(cells[key] ?? '') && !/^[\d\s.,]+$/.test(cells[key] ?? '');
  if (isNamed) return undefined;
  if (TOTAL.test(first)) return 'total';
  if (at <= key && NOTE.test(first)) return 'footnote';
  if (cells.findLastIndex(isFilled) > at) return undefined;
  const isFootnote = NOTE.test(first) || MARK.test(first) || (isApart && SENTENCE.test(first));
  return isFootnote ? 'footnote' : undefined;
}
