import type { Point } from '@dagrejs/dagre';
import type { Diagram } from '../diagram.js';
import { BACKGROUND, MUTED_COLOR, PALETTE } from '../palette.js';
import { DATE_SIZE, type EdgePath } from './layout.js';
import { drawText, element, measureText, roundCoordinate } from './markup.js';

interface ArrowStyle {
  readonly sideways: boolean;
  /** Right-angled lines that share a trunk, as in a family tree. Ambiguous in other graphs. */
  readonly elbows?: boolean;
  readonly dashed?: boolean;
}

const HEAD_SIZE = 8;
const CORNER_RADIUS = 8;

/** The head is a path, since a marker needs an id, which could clash with other pictures. */
export function drawArrow(points: readonly Point[], style: ArrowStyle): string {
  const { sideways, elbows, dashed } = style;
  // The geometry is computed as if generations ran along x, and `at` transposes it back.
  const transpose = ({ x, y }: Point): Point => (sideways ? { x, y } : { x: y, y: x });
  const at = (x: number, y: number): string =>
    (sideways ? [x, y] : [y, x]).map(roundCoordinate).join();
  const path = points.map(transpose);
  const [before, tip] = path.slice(-2);
  if (!before || !tip) return '';
  const base = tip.x - Math.sign(tip.x - before.x) * HEAD_SIZE;

  const steps = [...path.slice(0, -1), { x: base, y: tip.y }].map((to, index) => {
    const from = path[index - 1];
    const end = at(to.x, to.y);
    if (!from) return `M${end}`;
    if (from.y === to.y) return `L${end}`;
    const x = (from.x + to.x) / 2;
    if (!elbows) return `C${at(x, from.y)} ${at(x, to.y)} ${end}`;
    const radius = Math.min(CORNER_RADIUS, Math.abs(to.y - from.y) / 2);
    const [dx, dy] = [Math.sign(to.x - from.x) * radius, Math.sign(to.y - from.y) * radius];
    return [
      `L${at(x - dx, from.y)}Q${at(x, from.y)} ${at(x, from.y + dy)}`,
      `L${at(x, to.y - dy)}Q${at(x, to.y)} ${at(x + dx, to.y)}L${end}`,
    ].join('');
  });
  const { stroke } = PALETTE.dead;
  const head = `M${at(tip.x, tip.y)}L${at(base, tip.y - HEAD_SIZE / 2)} ${at(base, tip.y + HEAD_SIZE / 2)}Z`;
  const dashes = dashed && '4 3';
  return (
    element('path', { d: steps.join(''), fill: 'none', stroke, 'stroke-dasharray': dashes }) +
    element('path', { d: head, fill: stroke })
  );
}

export function drawEdge({ edge, points }: EdgePath, diagram: Diagram): string {
  const { sideways, pointsToRoot, isTree } = diagram;
  const style = { sideways, elbows: isTree, dashed: edge.far.style === 'folded' };
  return drawArrow(pointsToRoot ? points.toReversed() : points, style);
}

export function drawEdgeLabel({ edge, label: { x, y } }: EdgePath): string {
  if (!edge.label) return '';
  const width = measureText(edge.label, DATE_SIZE) + 4;
  return (
    element('rect', { x: x - width / 2, y: y - 8, width, height: 16, fill: BACKGROUND }) +
    drawText(edge.label, DATE_SIZE, { x, y: y + 4, fill: MUTED_COLOR, 'font-style': 'italic' })
  );
}
