import type { Point } from '@dagrejs/dagre';
import type { Diagram } from '../diagram.js';
import { FAINT_INK, PALETTE, PAPER } from '../palette.js';
import { DATE_SIZE, type Route } from './layout.js';
import { lettered } from './lettering.js';
import { element, rounded } from './markup.js';

const HEAD = 8;

export function drawRoute({ line, points, label }: Route, diagram: Diagram): string {
  const { sideways, pointsToRoot } = diagram;
  // Level beside its date, so that it is plain which line the date is on.
  const course = points.flatMap((point) => {
    if (!sideways || point.x !== label.x || point.y !== label.y) return point;
    const half = (Math.sign(point.x - (points[0]?.x ?? 0)) * label.width) / 2;
    return [-half, half].map((offset) => ({ ...point, x: point.x + offset }));
  });
  return drawArrow(pointsToRoot ? course.reverse() : course, sideways, line.far.look === 'folded');
}

export function drawDate({ line, label: { x, y, width, height } }: Route): string {
  if (!line.label) return '';
  return (
    element('rect', { x: x - width / 2, y: y - height / 2, width, height, fill: PAPER }) +
    lettered(line.label, DATE_SIZE, { x, y: y + 4, fill: FAINT_INK, 'font-style': 'italic' })
  );
}

/** The head is a path and no marker, since a marker needs an id, and a page may hold many pictures. */
export function drawArrow(points: readonly Point[], sideways: boolean, dashed = false): string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return '';
  const dx = sideways ? Math.sign(tip.x - before.x) * HEAD : 0;
  const dy = sideways ? 0 : Math.sign(tip.y - before.y) * HEAD;
  const base = { x: tip.x - dx, y: tip.y - dy };
  const barbs = [0.45, -0.45].map((side) => at({ x: base.x + side * dy, y: base.y + side * dx }));
  const { stroke } = PALETTE.dead;
  const steps = [...points.slice(0, -1), base].map((to, index, all) => {
    const from = all[index - 1];
    if (!from) return `M${at(to)}`;
    const middle = sideways ? { x: (from.x + to.x) / 2 } : { y: (from.y + to.y) / 2 };
    return `C${at({ ...from, ...middle })} ${at({ ...to, ...middle })} ${at(to)}`;
  });
  return (
    element('path', {
      d: steps.join(''),
      fill: 'none',
      stroke,
      'stroke-dasharray': dashed && '4 3',
    }) + element('path', { d: `M${at(tip)}L${barbs.join(' ')}Z`, fill: stroke })
  );
}

function at({ x, y }: Point): string {
  return `${rounded(x)},${rounded(y)}`;
}
