import { sumBy } from 'es-toolkit';
import { eastAsianWidth } from 'get-east-asian-width';
import { textElement, type Attributes } from './markup.js';

export const FONTS = "Georgia, 'Times New Roman', serif";

/** In ems, on the wide side of common serif fonts, since the reader's own is not known. */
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

/** Text that `WIDTHS` is sure of. Any other is told its length, and so fits in any font. */
const FAMILIAR = /^[ -~\u00a0-\u017f†–’…]*$/;

const GRAPHEMES = new Intl.Segmenter('en');

export function widthOf(text: string, size: number): number {
  return sumBy(graphemesOf(text), (grapheme) => emsOf(grapheme) * size);
}

/** Breaks at spaces where it can, and ends in an ellipsis if the lines run out. */
export function wrapped(text: string, size: number, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  let rest = graphemesOf(text);
  while (rest.length > 0 && lines.length < maxLines) {
    let used = 0;
    const overflow = rest.findIndex((grapheme) => (used += emsOf(grapheme) * size) > width);
    if (overflow < 0) return [...lines, rest.join('')];
    const isLast = lines.length === maxLines - 1;
    const space = rest.lastIndexOf(' ', overflow);
    const end = isLast ? overflow - 2 : space > 0 ? space : overflow;
    lines.push(rest.slice(0, end).join('').trimEnd() + (isLast ? '…' : ''));
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  return lines;
}

/** One line, centred on `x` unless the attributes say otherwise. */
export function lettered(text: string, size: number, attributes: Attributes): string {
  const fitted = !FAMILIAR.test(text) && {
    textLength: widthOf(text, size),
    lengthAdjust: 'spacingAndGlyphs',
    'unicode-bidi': 'plaintext',
  };
  return textElement('text', { ...attributes, 'font-size': size, ...fitted }, text);
}

function graphemesOf(text: string): string[] {
  if (FAMILIAR.test(text)) return Array.from(text);
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

function emsOf(grapheme: string): number {
  const known = WIDTHS.find(([pattern]) => pattern.test(grapheme));
  return known?.[1] ?? (eastAsianWidth(grapheme.codePointAt(0) ?? 0) === 2 ? 1 : 0.64);
}
