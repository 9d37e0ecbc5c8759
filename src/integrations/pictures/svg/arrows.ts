import type { Point } from '@dagrejs/dagre';
import { PALETTE } from '../palette.js';
import { element, rounded } from './markup.js';

export interface ArrowStyle {
  readonly sideways: boolean;
  /** Elbows that share a trunk, as in a family tree. In a web they would hide who links to whom. */
  readonly elbows?: boolean;
  readonly dashed?: boolean;
}

const HEAD = 8;
const CORNER = 8;

/** The head is a path and no marker, since a marker needs an id, and a page may hold many pictures. */
export function drawArrow(points: readonly Point[], style: ArrowStyle): string {
  const { sideways, elbows, dashed } = style;
  // All is worked out as if generations ran along x.
  const turned = ({ x, y }: Point): Point => (sideways ? { x, y } : { x: y, y: x });
  const at = (x: number, y: number): string =>
    sideways ? `${rounded(x)},${rounded(y)}` : `${rounded(y)},${rounded(x)}`;
  const course = points.map(turned);
  const [before, tip] = course.slice(-2);
  if (!before || !tip) return '';
  const base = tip.x - Math.sign(tip.x - before.x) * HEAD;

  const steps = [...course.slice(0, -1), { x: base, y: tip.y }].map((to, index) => {
    const from = course[index - 1];
    const end = at(to.x, to.y);
    if (!from) return `M${end}`;
    if (from.y === to.y) return `L${end}`;
    const x = (from.x + to.x) / 2;
    if (!elbows) return `C${at(x, from.y)} ${at(x, to.y)} ${end}`;
    const radius = Math.min(CORNER, Math.abs(to.y - from.y) / 2);
    const [dx, dy] = [Math.sign(to.x - from.x) * radius, Math.sign(to.y - from.y) * radius];
    return [
      `L${at(x - dx, from.y)}Q${at(x, from.y)} ${at(x, from.y + dy)}`,
      `L${at(x, to.y - dy)}Q${at(x, to.y)} ${at(x + dx, to.y)}L${end}`,
    ].join('');
  });
  const { stroke } = PALETTE.dead;
  const head = `M${at(tip.x, tip.y)}L${at(base, tip.y - HEAD / 2)} ${at(base, tip.y + HEAD / 2)}Z`;
  const dashes = dashed && '4 3';
  return (
    element('path', { d: steps.join(''), fill: 'none', stroke, 'stroke-dasharray': dashes }) +
    element('path', { d: head, fill: stroke })
  );
}
