import { isFilled, type Line } from './grid.js';

const TOTAL =
  /^(?:(?:grand |sub[- ]?)?totals?(?: [\p{L} ]{1,30}(?=:)| \p{L}+s)?|sum|count|average)(?: ?[:(=].*| \d.*)?$/iu;
const FOOTNOTE = new RegExp(
  String.raw`^(?:[*†‡©#¹²³]|//|\[\d+\]|\(?\d+ (?:rows?|records?)\b|page \d|end of (?:report|list|file)` +
    String.raw`|(?:notes?|sources?|n\.?b\.?|legend|key) ?:|(?:last )?(?:exported|generated|printed|updated|compiled)\b)`,
  'i',
);
const SENTENCE = /^(?:\S+ ){3,}\S+[.!]$|^(?:\S+ ){7}|: /;

/** Whether a row that starts with this could be taken for a total or a footnote. */
export function startsAside(text: string): boolean {
  return TOTAL.test(text) || FOOTNOTE.test(text);
}

/**
 * What a row is, if it is no record. `key` is the index of the required column. `isApart` says that
 * an empty row, or another aside, comes before it.
 */
export function asideIn(
  { cells }: Line,
  key: number,
  isApart: boolean,
): 'total' | 'footnote' | undefined {
  const at = cells.findIndex(isFilled);
  const first = (cells[at] ?? '').trim().replace(/\s+/g, ' ');
  const isNamed = at < key && isFilled(cells[key] ?? '') && !/^[\d\s.,]+$/.test(cells[key] ?? '');
  if (!isNamed && TOTAL.test(first)) return 'total';
  if (cells.findLastIndex(isFilled) > at) return undefined;
  return FOOTNOTE.test(first) || (isApart && SENTENCE.test(first)) ? 'footnote' : undefined;
}
