import { type BoxStyle, toDiagram } from './diagram.js';
import { PALETTE } from './palette.js';
import type { Picture } from './picture.js';

const BRACKETS: Record<BoxStyle, string> = { living: '()', dead: '[]', folded: '()' };

export function writeMermaid(picture: Picture): string {
  const { title, summary, boxes, edges, pointsToRoot, sideways } = toDiagram(picture);
  const [outward, inward] = sideways ? ['LR', 'RL'] : ['TB', 'BT'];
  const statements = [
    `accTitle: ${escapeText(title)}`,
    `accDescr: ${escapeText(summary)}`,
    ...boxes.map(({ key, style, name, detail }) => {
      const [open, close] = BRACKETS[style];
      return `${key}${open}"${[name, detail].filter(Boolean).map(escapeText).join('<br>')}"${close}`;
    }),
    ...edges.map(({ near, far, label }) => {
      const [from, to] = pointsToRoot ? [far, near] : [near, far];
      const arrow = far.style === 'folded' ? '-.->' : '-->';
      return `${from.key} ${arrow}${label && `|"${escapeText(label)}"|`} ${to.key}`;
    }),
    ...Object.entries(PALETTE).flatMap(([style, { fill, stroke, text }]) => {
      const keys = boxes.filter((box) => box.style === style).map(({ key }) => key);
      if (keys.length === 0) return [];
      const dashes = style === 'folded' ? ',stroke-dasharray:4 3' : '';
      return [
        `classDef ${style} fill:${fill},stroke:${stroke},color:${text}${dashes}`,
        `class ${keys.join(',')} ${style}`,
      ];
    }),
  ];
  return `flowchart ${pointsToRoot ? inward : outward}\n  ${statements.join('\n  ')}\n`;
}

/**
 * Writes everything but letters, digits and safe punctuation as entity codes. That includes the
 * space in "direction TB", which Mermaid reads as a statement even between quotes.
 */
function escapeText(text: string): string {
  return text.replace(
    /[^\p{L}\p{M}\p{N} ,.'†·–-]|(?<=direction) |(?<=^\d+)\.|^-/gu,
    (sign) => `#${sign.codePointAt(0)};`,
  );
}
