import { type BoxStyle, toDiagram } from './diagram.js';
import { BACKGROUND, MUTED_COLOR, PALETTE } from './palette.js';
import type { Picture } from './picture.js';

const STYLES: Record<BoxStyle, string> = {
  living: 'filled,rounded',
  dead: 'filled',
  folded: 'dashed,rounded',
};

export function writeDot(picture: Picture): string {
  const { title, summary, boxes, edges, pointsToRoot, sideways } = toDiagram(picture);
  const statements = [
    `graph [label=${quote(title, summary)}, labelloc=t, rankdir=${sideways ? 'LR' : 'TB'}, bgcolor="${BACKGROUND}"]`,
    'node [shape=box, margin="0.2,0.1"]',
    `edge [dir=${pointsToRoot ? 'back' : 'forward'}, color="${MUTED_COLOR}", fontsize=11]`,
    ...boxes.map(({ key, style, name, detail }) => {
      const { fill, stroke, text } = PALETTE[style];
      return `${key} [label=${quote(name, detail)}, style="${STYLES[style]}", fillcolor="${fill}", color="${stroke}", fontcolor="${text}"]`;
    }),
    ...edges.map(({ near, far, label }) => {
      const attribute = far.style === 'folded' ? 'style=dashed' : `label=${quote(label)}`;
      return `${near.key} -> ${far.key} [${attribute}]`;
    }),
  ];
  return `digraph lineage {\n  ${statements.join(';\n  ')};\n}\n`;
}

/** Graphviz reads backslash escapes and HTML entities in a quoted label. */
function quote(...lines: string[]): string {
  const escaped = lines
    .filter(Boolean)
    .map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;'));
  return `"${escaped.join('\\n')}"`;
}
