import { diagramOf, type Look } from './diagram.js';
import { PALETTE } from './palette.js';
import type { Picture } from './picture.js';

const BRACKETS: Record<Look, string> = { living: '()', dead: '[]', folded: '()' };

export function writeMermaid(picture: Picture): string {
  const { title, summary, boxes, lines, pointsToRoot, sideways } = diagramOf(picture);
  const [outward, inward] = sideways ? ['LR', 'RL'] : ['TB', 'BT'];
  const statements = [
    `accTitle: ${escaped(title)}`,
    `accDescr: ${escaped(summary)}`,
    ...boxes.map(({ key, look, name, detail }) => {
      const [open, close] = BRACKETS[look];
      return `${key}${open}"${[name, detail].filter(Boolean).map(escaped).join('<br>')}"${close}`;
    }),
    ...lines.map(({ near, far, label }) => {
      const [from, to] = pointsToRoot ? [far, near] : [near, far];
      const arrow = far.look === 'folded' ? '-.->' : '-->';
      return `${from.key} ${arrow}${label && `|"${escaped(label)}"|`} ${to.key}`;
    }),
    ...Object.entries(PALETTE).flatMap(([look, { fill, stroke, text }]) => {
      const keys = boxes.filter((box) => box.look === look).map(({ key }) => key);
      if (keys.length === 0) return [];
      const dashes = look === 'folded' ? ',stroke-dasharray:4 3' : '';
      return [
        `classDef ${look} fill:${fill},stroke:${stroke},color:${text}${dashes}`,
        `class ${keys.join(',')} ${look}`,
      ];
    }),
  ];
  return `flowchart ${pointsToRoot ? inward : outward}\n  ${statements.join('\n  ')}\n`;
}

/**
 * All but words become entity codes. So does the space in "direction TB", which Mermaid takes for a
 * statement even between quotes.
 */
function escaped(text: string): string {
  return text.replace(
    /[^\p{L}\p{M}\p{N} ,.'†·–-]|(?<=direction) |(?<=^\d+)\.|^-/gu,
    (sign) => `#${sign.codePointAt(0)};`,
  );
}
