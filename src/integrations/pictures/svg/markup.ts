import { escapeUTF8 } from 'entities/escape';
import { sumBy } from 'es-toolkit';
import { eastAsianWidth } from 'get-east-asian-width';

type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** Widths in ems. The reader's font is unknown, so they are generous for common serif fonts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[\p{M}\p{Cf}]/u, 0],
  [/^[ .,:;'’·!|ijl]/, 0.33],
  [/^[frtIJ()-]/, 0.44],
  [/^[mwMW@%&—…ÆæŒœЖжШшЩщЮюМФЫ]/, 1.02],
  [/^\p{Lu}/u, 0.78],
  [/^\p{Extended_Pictographic}/u, 1.25],
  [/^[\p{sc=Arabic}\p{sc=Hebrew}]/u, 0.52],
  [/^[a-z]/, 0.58],
];

/** Text for which `WIDTHS` is reliable. Other text gets a `textLength`, to fit in any font. */
const WELL_MEASURED = /^[ -~\u00a0-\u017f†–’…]*$/;

const GRAPHEMES = new Intl.Segmenter('en');

/** The children are markup and are not escaped. Use `textElement` for text. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return '';
    return ` ${key}="${typeof value === 'number' ? roundCoordinate(value) : escapeUTF8(value)}"`;
  });
  const start = `<${name}${written.join('')}`;
  return children.length === 0 ? `${start}/>` : `${start}>${children.join('')}</${name}>`;
}

export function textElement(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escapeUTF8(text));
}

export function roundCoordinate(value: number): number {
  return Math.round(value * 10) / 10;
}

export function measureText(text: string, size: number): number {
  return sumBy(splitGraphemes(text), (grapheme) => widthInEms(grapheme) * size);
}

/** Breaks at spaces where it can, and ends in an ellipsis if the lines run out. */
export function wrapText(text: string, size: number, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  let rest = splitGraphemes(text);
  while (rest.length > 0 && lines.length < maxLines) {
    let used = 0;
    const overflow = rest.findIndex((grapheme) => (used += widthInEms(grapheme) * size) > width);
    if (overflow < 0) return [...lines, rest.join('')];
    const isLast = lines.length === maxLines - 1;
    const space = rest.lastIndexOf(' ', overflow);
    const end = isLast ? overflow - 2 : space > 0 ? space : overflow;
    lines.push(rest.slice(0, end).join('').trimEnd() + (isLast ? '…' : ''));
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  return lines;
}

/** Draws one line, centred on `x` unless a `text-anchor` says otherwise. */
export function drawText(text: string, size: number, attributes: Attributes): string {
  const fitted = !WELL_MEASURED.test(text) && {
    textLength: measureText(text, size),
    lengthAdjust: 'spacingAndGlyphs',
    'unicode-bidi': 'plaintext',
  };
  return textElement('text', { ...attributes, 'font-size': size, ...fitted }, text);
}

function splitGraphemes(text: string): string[] {
  if (WELL_MEASURED.test(text)) return Array.from(text);
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

function widthInEms(grapheme: string): number {
  const known = WIDTHS.find(([pattern]) => pattern.test(grapheme));
  return known?.[1] ?? (eastAsianWidth(grapheme.codePointAt(0) ?? 0) === 2 ? 1 : 0.64);
}
