import { quote } from '../../../import-export/file-problems.js';
import { countAddresses, HTML_LINK, isMarkup, MARKDOWN_LINK, WIKI_LINK } from '../cell-markup.js';
import { NAME, tidySpaces } from '../cell-text.js';
import { CellError } from '../grid.js';
import type { IsKnown, NameKind } from './known-names.js';
import { parseListLiteral } from './list-literal.js';

export const LINKS = new RegExp([WIKI_LINK, MARKDOWN_LINK, HTML_LINK].join('|'), 'g');
/** Most names are only this, and need none of the slower checks. */
const PLAIN_NAME = /^[\p{L}\d -]+$/u;
/** Italics or bold in a wiki's source. */
const WIKI_EMPHASIS = /^('{2,5})([^'].*)\1$/;

/** Writes a name so that `readName` gives it back. */
export function writeName(name: string): string {
  const text = NAME.write(name);
  // More apostrophes would only make a wiki's emphasis stronger, so the first becomes an entity.
  return text === name && WIKI_EMPHASIS.test(name) ? `&#39;${name.slice(1)}` : text;
}

/** Reads a cell that names one character or place. Gives '' for a blank. */
export function readNameCell(cell: string, kind: NameKind, isKnown: IsKnown): string {
  if (PLAIN_NAME.test(cell)) return NAME.read(cell);
  const typed = tidySpaces(cell);
  const items = parseListLiteral(typed);
  // A place may be "[[Paris]], [[France]]".
  const links = kind === 'place' ? 0 : (typed.match(LINKS)?.length ?? 0);
  const count = items?.length ?? Math.max(links, countAddresses(typed));
  if ((!items && count < 2) || NAME.unquote(cell) !== undefined) {
    return readName(cell, kind, isKnown);
  }
  if (isKnown(kind, typed)) return typed;
  if (count < 2) return readName(items?.[0] ?? '', kind, isKnown);
  throw new CellError(`${quote(typed)} names ${count} ${kind}s, and this column takes one.`);
}

/** Reads one name without its markup and footnote marks, unless a known name really has them. */
export function readName(text: string, kind: NameKind, isKnown: IsKnown): string {
  const quoted = NAME.unquote(text);
  if (quoted !== undefined) return quoted;
  const typed = tidySpaces(text);
  const name = NAME.read(typed.replace(WIKI_EMPHASIS, '$2'));
  const isPlain = kind === 'tag' || !isMarkup(name);
  if (!name || (isPlain && name === typed)) return name;
  if (isKnown(kind, typed)) return typed;
  if (isPlain) return name;
  throw new CellError(
    `${quote(typed)} is markup, and not a name. Write the name alone, or between apostrophes if it really has these characters.`,
  );
}
