import { stratify, tree } from 'd3-hierarchy';
import { clamp } from 'es-toolkit';
import type { TreeRow } from './tree-rows';

export const BOX = { width: 240, height: 50 };
const STEP = { x: BOX.width + 110, y: BOX.height + 10 };
const MARGIN = 24;

/** Below this, names are hard to read and buttons hard to press. */
export const READABLE_ZOOM = 0.7;

export interface Box {
  row: TreeRow;
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Lays generations out as columns. The root is at the origin, so it stays put as the tree changes. */
export function layOut(rows: TreeRow[]): Box[] {
  const root = stratify<TreeRow>()
    .id(({ key }) => key)
    .parentId(({ parent }) => parent?.key)(rows);
  const laidOut = tree<TreeRow>()
    .nodeSize([STEP.y, STEP.x])
    .separation((one, other) => (one.parent === other.parent ? 1 : 1.25))(root);
  const points = new Map(laidOut.descendants().map(({ data, x, y }) => [data, { x: y, y: x }]));
  return rows.map((row) => ({ row, x: 0, y: 0, ...points.get(row) }));
}

/** The view that shows all boxes or, if that takes less than `minZoom`, the root at the left edge. */
export function fitBoxes(
  boxes: readonly Box[],
  frame: Size,
  minZoom: number,
): { x: number; y: number; zoom: number } {
  const ys = boxes.map(({ y }) => y);
  const top = Math.min(...ys);
  const height = Math.max(...ys) + BOX.height - top;
  const width = Math.max(...boxes.map(({ x }) => x)) + BOX.width;
  const room = { width: frame.width - 2 * MARGIN, height: frame.height - 2 * MARGIN };
  const zoom = clamp(Math.min(room.width / width, room.height / height), minZoom, 1);
  const middle = height * zoom <= frame.height ? top + height / 2 : BOX.height / 2;
  return {
    x: Math.max(MARGIN, (frame.width - width * zoom) / 2),
    y: frame.height / 2 - middle * zoom,
    zoom,
  };
}
