import type { Diagram } from '../diagram.js';
import { FAINT_INK, PAPER } from '../palette.js';
import { drawArrow } from './arrows.js';
import { DATE_SIZE, type Route } from './layout.js';
import { lettered, widthOf } from './text.js';
import { element } from './markup.js';

export function drawRoute({ line, points }: Route, diagram: Diagram): string {
  const { sideways, pointsToRoot, isTree } = diagram;
  const style = { sideways, elbows: isTree, dashed: line.far.look === 'folded' };
  return drawArrow(pointsToRoot ? points.toReversed() : points, style);
}

export function drawDate({ line, label: { x, y } }: Route): string {
  if (!line.label) return '';
  const width = widthOf(line.label, DATE_SIZE) + 4;
  return (
    element('rect', { x: x - width / 2, y: y - 8, width, height: 16, fill: PAPER }) +
    lettered(line.label, DATE_SIZE, { x, y: y + 4, fill: FAINT_INK, 'font-style': 'italic' })
  );
}
