import { isFilled, type Line } from './grid.js';

const TOTAL =
  /^(?:(?:grand |sub[- ]?)?totals?(?: [\p{L} ]{1,30}(?=:)| \p{L}+s)?|sum|count|average)(?: ?[:(=].*| \d.*)?$/iu;
/** A note starts so, even if a comma has spread it over several cells. */
const NOTE =
  /^(?:[*†‡©#]+ |\/\/|(?:notes?|sources?|n\.?b\.?|legend|key) ?:|(?:last )?(?:exported|generated|printed|updated|compiled)\b)/i;
/** These make a note only of a row with nothing else in it. */
const MARK =
  /^(?:[*†‡©#¹²³]|\[\d+\]|\(?\d+ (?:rows?|records?)\b|page \d|end of (?:report|list|file)|[`~=_-]{3})/i;
const SENTENCE = /^(?:\S+ ){3,}\S+[.!]$|^(?:\S+ ){7}|: /;

/** Whether a row that starts with this could be taken for a total or a footnote. */
export function startsTotalOrFootnote(text: string): boolean {
  return [TOTAL, NOTE, MARK].some((start) => start.test(text));
}

/**
 * What a row is, if it is no record. `key` is the index of the required column. `isApart` says that
 * an empty row, or another aside, comes before it.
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
  return NOTE.test(first) || MARK.test(first) || (isApart && SENTENCE.test(first))
    ? 'footnote'
    : undefined;
}
