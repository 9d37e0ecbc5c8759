import { hierarchy, tree } from 'd3-hierarchy';
import { clamp } from 'es-toolkit';
import type { TreeRow } from './tree-rows';

export const BOX = { width: 240, height: 50 };
const STEP = { x: BOX.width + 90, y: BOX.height + 10 };
const CHAIN_STEP = BOX.height + 26;
const MARGIN = 24;

/** Below this, names are hard to read and buttons hard to press. */
export const READABLE_ZOOM = 0.7;

export interface Box {
  row: TreeRow;
  x: number;
  y: number;
  /** Whether it stands under its parent, and not to the right. */
  isChained: boolean;
}

export interface Size {
  width: number;
  height: number;
}

/**
 * Lays a tree out from left to right. An only child stands under its parent, so that a chain is
 * one column and not a screen's width. The root is at the origin, and stays put as the tree changes.
 */
export function layOut(rows: readonly TreeRow[]): Box[] {
  const children = new Map<TreeRow | undefined, TreeRow[]>();
  for (const row of rows) children.set(row.parent, [...(children.get(row.parent) ?? []), row]);
  const chainsUnder = (parent: TreeRow | undefined): TreeRow[][] =>
    (children.get(parent) ?? []).map((first) => {
      const chain = [first];
      for (let next = children.get(first); next?.length === 1; next = children.get(next[0]))
        chain.push(...next);
      return chain;
    });
  const heightOf = (chain: readonly TreeRow[]): number => (chain.length - 1) * CHAIN_STEP;

  const root = hierarchy(chainsUnder(undefined)[0] ?? [], (chain) => chainsUnder(chain.at(-1)));
  const laidOut = tree<TreeRow[]>()
    .nodeSize([1, STEP.x])
    .separation((one, other) => {
      const chained = (heightOf(one.data) + heightOf(other.data)) / 2;
      return STEP.y + chained + (chained > 0 || one.parent !== other.parent ? 14 : 0);
    })(root);

  const boxes = new Map<TreeRow, Box>();
  for (const { data: chain, depth, x: middle, y: x } of laidOut.descendants()) {
    // The first column has no neighbours, so what follows it can be level with its last box.
    const top = depth === 0 ? 0 : heightOf(root.data) + middle - heightOf(chain) / 2;
    chain.forEach((row, index) =>
      boxes.set(row, { row, x, y: top + index * CHAIN_STEP, isChained: index > 0 }),
    );
  }
  return rows.flatMap((row) => boxes.get(row) ?? []);
}

/** The view that shows all boxes or, if that takes less than `minZoom`, those around the root. */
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
  const half = room.height / zoom / 2;
  const middle =
    height <= 2 * half ? top + height / 2 : clamp(BOX.height / 2, top + half, top + height - half);
  return {
    x: Math.max(MARGIN, (frame.width - width * zoom) / 2),
    y: frame.height / 2 - middle * zoom,
    zoom,
  };
}
