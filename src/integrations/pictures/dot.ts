import { diagramOf, type Look } from './diagram.js';
import { FAINT_INK, PALETTE, PAPER } from './palette.js';
import type { Picture } from './picture.js';

const STYLES: Record<Look, string> = {
  living: 'filled,rounded',
  dead: 'filled',
  folded: 'dashed,rounded',
};

export function writeDot(picture: Picture): string {
  const { title, summary, boxes, lines, pointsToRoot, sideways } = diagramOf(picture);
  const statements = [
    `graph [label=${quoted(title, summary)}, labelloc=t, rankdir=${sideways ? 'LR' : 'TB'}, bgcolor="${PAPER}"]`,
    'node [shape=box, margin="0.2,0.1"]',
    `edge [dir=${pointsToRoot ? 'back' : 'forward'}, color="${FAINT_INK}", fontsize=11]`,
    ...boxes.map(({ key, look, name, detail }) => {
      const { fill, stroke, text } = PALETTE[look];
      return `${key} [label=${quoted(name, detail)}, style="${STYLES[look]}", fillcolor="${fill}", color="${stroke}", fontcolor="${text}"]`;
    }),
    ...lines.map(({ near, far, label }) => {
      const attribute = far.look === 'folded' ? 'style=dashed' : `label=${quoted(label)}`;
      return `${near.key} -> ${far.key} [${attribute}]`;
    }),
  ];
  return `digraph lineage {\n  ${statements.join(';\n  ')};\n}\n`;
}

/** Graphviz reads backslash escapes and HTML entities in a quoted label. */
function quoted(...lines: string[]): string {
  const escaped = lines
    .filter(Boolean)
    .map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;'));
  return `"${escaped.join('\\n')}"`;
}
