import { uniqBy, windowed } from 'es-toolkit';
import type { ReactNode } from 'react';
import classes from './drawing.module.css';
import type { Point } from './layout';

/** How far a leg bends to its left, as a share of its length, so that the way back is another line. */
const BEND = 0.18;

/** Joins a journey's points in order, with an arrow half way along each leg. */
export function Legs({ points }: { points: readonly Point[] }): ReactNode {
  const legs = (windowed(points, 2) as [Point, Point][]).flatMap(([from, to]) => {
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (right === 0 && down === 0) return [];
    const aside = (share: number): string =>
      `${from.x + right / 2 + down * share},${from.y + down / 2 - right * share}`;
    return {
      path: `M${from.x},${from.y}Q${aside(BEND)} ${to.x},${to.y}`,
      arrow: `translate(${aside(BEND / 2)}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`,
    };
  });
  return uniqBy(legs, ({ path }) => path).map(({ path, arrow }, index) => (
    <g key={index}>
      <path className={classes.leg} d={path} />
      <path className={classes.arrow} d="M6,0L-5,5L-3,0L-5,-5Z" transform={arrow} />
    </g>
  ));
}
