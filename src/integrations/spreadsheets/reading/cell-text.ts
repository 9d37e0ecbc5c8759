import { decodeHTMLStrict } from 'entities/decode';
import { foldText, normalizeUnicode } from '../../../domain/text/unicode.js';
import { isMarkup, stripMarkup } from './cell-markup.js';
import { isDitto } from './ditto-marks.js';
import { parseListLiteral } from './names/list-literal.js';
import { startsTotalOrFootnote } from './totals-and-footnotes.js';

// Writing and reading a cell's text are in one file, because each must exactly undo the other.

/** What a spreadsheet shows in place of a formula that failed. */
export const FORMULA_ERROR = /^#(?:(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC)!|NAME\?|N\/A)$/;
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;
const QUOTED = /^'(.+)'$/s;
export const PLACEHOLDER = /^(?:[-–—?]+|[nN]\/[aA]|NA|NaN|NULL|null|TB[AD])$/;

/** What Wikipedia and Markdown put in a footnote's brackets. An era, such as `[bc]`, is no mark. */
const FOOTNOTE_LABELS = [
  String.raw`\d{1,3}[a-z]?(?: ?[,–-] ?\d{1,3}){0,9}`,
  String.raw`(?!bc|ad|ce|bp|ah|ca|os|ns)[a-z]{1,2}|[ivx]{3,4}|[A-D]|[*†‡§]{1,3}|\^[\w-]{1,30}`,
  String.raw`(?:[Nn]otes?|[Nn][Bb]?|[Ff]n|[Rr]ef|[a-zA-Z]|(?:lower|upper)-[a-z]{5})\.?\s?\d{1,3}|[Nn]ote [a-zA-Z]`,
  String.raw`[a-zA-Z\s]{1,30}\sneeded|[a-z][a-z\s]{2,30}\?|(?:dubious|disputed)[^[\]]{0,20}|failed\sverification|sic|edit`,
];
const FOOTNOTE_MARKS = [
  // Wikipedia may add a page, as in `[1]: 23`. Brackets before a parenthesis are a Markdown link.
  String.raw`\[(?:${FOOTNOTE_LABELS.join('|')})\](?!\()(?::[\u200a\u202f]?\d{1,4}(?:–\d{1,4})?|: \d{1,3}$)?`,
  String.raw`⁽?[⁰¹²³⁴-⁹]{1,3}(?:,[⁰¹²³⁴-⁹]{1,3}){0,9}⁾?(?!⁄)`,
  String.raw`\([†‡*]\)|(?:[†‡]{1,3}|[*§¶]{1,3}|[ᵃᵇᶜ])(?=\s?(?:$|[,;[]))`,
];
/** In `March [15] 1985` the brackets stand between spaces, and hold a part of the date. */
const FOOTNOTE_MARK = new RegExp(
  String.raw`(?<=[^\s[*†‡§¶]|[*†‡§¶](?=\[))(?! \[\d+\] \d)\s?(?:${FOOTNOTE_MARKS.join('|')})`,
  'g',
);
const LEADING_MARKS = new RegExp(
  String.raw`^(?:(?:\[(?:${FOOTNOTE_LABELS.join('|')})\]){1,9} |[†‡]|@(?=\p{Lu}\p{Ll}))(?=\p{L})`,
  'u',
);

/** A leading apostrophe stops a spreadsheet program from running the cell as a formula. */
export function escapeFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Drops the marks that follow text in a pasted table: `Mira Holt[1]`, `1542³`, `Killed by†`. */
export function dropFootnoteMarks(text: string): string {
  return /[[⁰¹²³⁴-⁹†‡*§¶ᵃᵇᶜ]/.test(text) ? text.replace(FOOTNOTE_MARK, '') : text;
}

export function tidySpaces(text: string): string {
  return normalizeUnicode(
    text
      .replace(/[\u200b\u2060\ufeff]/g, '')
      .replace(/[ \t\r\n\u00a0\u2007\u202f]+/g, ' ')
      .trim(),
  );
}

/** Gives a short cell's text without markup, footnote marks and stray spaces, or '' for a blank. */
export function tidyLine(text: string, wikiLinks: 'label' | 'target' = 'label'): string {
  const typed = tidySpaces(text);
  const shown = stripMarkup(typed, wikiLinks);
  const line = dropFootnoteMarks(shown === typed ? shown : tidySpaces(shown));
  return PLACEHOLDER.test(line) ? '' : line;
}

/** In `Mira,[1] Bram` a mark comes before a name, as do a dagger and the `@` of a mention. */
function tidyName(text: string): string {
  return tidyLine(text, 'target').replace(LEADING_MARKS, '');
}

/** Parses a number from 0 to 1, or a percentage. */
export function parseFraction(text: string): number | undefined {
  const [, digits, percent] =
    /^((?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]\d+)?) ?(%?)$/.exec(foldText(text)) ?? [];
  const fraction = Number(`${digits?.replace(',', '.')}${percent ? 'e-2' : ''}`);
  return fraction <= 1 ? fraction : undefined;
}

/** Keeps line breaks at either end, since Markdown often has one. */
export function tidyProse(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n');
  const core = lines.trim();
  if (!core) return '';
  const start = lines.length - lines.trimStart().length;
  const breaks = (edge: string): string => edge.replace(/[^\n]/g, '');
  return breaks(lines.slice(0, start)) + core + breaks(lines.slice(start + core.length));
}

/** Quotes text that an import would alter or skip, and reads such quoted text unchanged. */
export class CellTextCodec {
  constructor(
    private readonly tidy: (text: string) => string,
    private readonly isMistaken: (text: string) => boolean,
  ) {}

  write(text: string): string {
    return this.needsQuotes(text) ? `'${text}'` : text;
  }

  read(cell: string): string {
    return this.unquote(cell) ?? this.tidy(cell);
  }

  /** Gives the text between apostrophes, if it is text that needs them. */
  unquote(cell: string): string | undefined {
    const [quoted, inner] = QUOTED.exec(cell.trim()) ?? [];
    // A line break around the apostrophes belongs to long text, and so do they.
    if (!quoted || !inner || cell.replace(quoted, '').includes('\n')) return undefined;
    return this.needsQuotes(inner) ? inner : undefined;
  }

  /** Tests the innermost text, since text that merely looks quoted needs its own quotes. */
  private needsQuotes(text: string): boolean {
    let depth = 0;
    while (text.length > 2 * depth + 2 && text[depth] === "'" && text.at(-1 - depth) === "'")
      depth++;
    const core = text.slice(depth, text.length - depth);
    // A leading `[1]` is text, but after an apostrophe it would be a footnote mark.
    const isAltered = [core, `'${core}'`].some((one) => this.tidy(one) !== one);
    return isAltered || this.isMistaken(core) || FORMULA_ERROR.test(core.trim()) || isDitto(core);
  }
}

export const LINE = new CellTextCodec(tidyLine, startsTotalOrFootnote);
/** For a confidence in words, which must not be mistaken for a number. */
export const WORDS = new CellTextCodec(tidyLine, (text) => parseFraction(text) !== undefined);
export const PROSE = new CellTextCodec(tidyProse, () => false);
/** For the name of a character or a place, an alias or a tag. */
export const NAME = new CellTextCodec(
  tidyName,
  (text) =>
    startsTotalOrFootnote(text) ||
    isMarkup(text) ||
    parseListLiteral(text) !== undefined ||
    // The `;` that follows in a list would make an entity of `&amp`.
    decodeHTMLStrict(`${text};`) !== `${text};`,
);
