import { decodeHTMLStrict } from 'entities/decode';
import { breakHtmlLines, HTML_LINK, HTML_TAG, MARKDOWN_LINK, WIKI_LINK } from '../cell-markup.js';
import { NAME, tidySpaces } from '../cell-text.js';
import { hasSoftSeparator, LISTED, splitAtCommas, type ListKind } from './comma-lists.js';
import type { IsKnown } from './known-names.js';
import { parseListLiteral, withoutListBrackets } from './list-literal.js';
import { readName, writeName } from './read-name.js';

/** An escape, a separator, or markup in which a separator does not count. */
const TOKENS = new RegExp(
  [
    String.raw`\\[\\;|]`,
    WIKI_LINK,
    MARKDOWN_LINK,
    HTML_LINK,
    HTML_TAG,
    '&#?\\w{1,30};',
    '[;|\r\n]',
  ].join('|'),
  'g',
);
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s/;

/** A lone name that could read as a list gets a `;` after it, which keeps it whole. */
export function joinNames(names: readonly string[]): string {
  const list = names.map((name) => writeName(name).replace(/[\\;|]/g, '\\$&')).join('; ');
  return names.length === 1 && hasSoftSeparator(list) ? `${list};` : list;
}

/** A cell that has a `;` or a `|` is parted only there. Any other may be parted at commas. */
export function splitNames(cell: string, list: ListKind, isKnown: IsKnown): string[] {
  const kind = LISTED[list];
  const read = (name: string): string => readName(name, kind, isKnown);
  const typed = tidySpaces(cell);
  const items = parseListLiteral(typed);
  const text = withoutListBrackets(cell.trim());
  if ((items ?? text !== cell.trim()) && isKnown(kind, typed)) return [typed];
  if (items) return items.map(read).filter(Boolean);
  const { pieces, isParted } = splitAtSeparators(text);
  const lines = pieces.flatMap((piece) =>
    NAME.unquote(piece) === undefined ? breakHtmlLines(piece).split('\n') : piece,
  );
  if (isParted) return lines.map(read).filter(Boolean);
  return lines
    .map((line) => (lines.length > 1 ? line.replace(BULLET, '') : line))
    .flatMap((line) => splitAtCommas(line, list, isKnown))
    .filter(Boolean);
}

/** A backslash escapes a `;`, a `|` or another backslash within a name. */
function splitAtSeparators(cell: string): { pieces: string[]; isParted: boolean } {
  const pieces: string[] = [];
  let [start, isParted] = [0, false];
  for (const { 0: token, index } of cell.matchAll(TOKENS)) {
    // In `R&D; spies` the semicolon ends no entity.
    const isFalseEntity = token.startsWith('&') && decodeHTMLStrict(token) === token;
    if (token.length > 1 && !isFalseEntity) continue;
    pieces.push(cell.slice(start, index + token.length - 1));
    start = index + token.length;
    isParted ||= /[;|]/.test(token);
  }
  pieces.push(cell.slice(start));
  return { pieces: pieces.map((piece) => piece.replace(/\\([\\;|])/g, '$1')), isParted };
}
