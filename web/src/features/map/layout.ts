export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Side = 'right' | 'left' | 'top' | 'bottom';

type Box = Point & Size;

/** In pixels. A marker is a square target of this side. */
export const MARKER_SIZE = 26;
const LABEL_HEIGHT = 18;

/** Points too close to have a marker each. It stands where its first does. */
export type Cluster<Item> = [Item, ...Item[]];

/** Joins each item to the cluster of an earlier one whose marker its own would overlap at this scale. */
export function toClusters<Item extends Point>(
  items: readonly Item[],
  scale: number,
): Cluster<Item>[] {
  const reach = MARKER_SIZE / scale;
  // A cell is as large as a marker, so it holds the first item of one cluster at most.
  const cells = new Map<string, Cluster<Item>>();
  for (const item of items) {
    const [column, row] = [Math.floor(item.x / reach), Math.floor(item.y / reach)];
    const near = [0, -1, 1]
      .flatMap((right) => [0, -1, 1].map((down) => cells.get(`${column + right} ${row + down}`)))
      .find(
        (cluster) =>
          cluster &&
          Math.abs(cluster[0].x - item.x) < reach &&
          Math.abs(cluster[0].y - item.y) < reach,
      );
    if (near) near.push(item);
    else cells.set(`${column} ${row}`, [item]);
  }
  return [...cells.values()];
}

/** Gives each marker's label a side on which it covers nothing, or none. Earlier markers choose first. */
export function placeLabels(
  markers: readonly (Point & { labelWidth: number })[],
  frame: Size,
): (Side | undefined)[] {
  const half = MARKER_SIZE / 2;
  const taken: Box[] = markers.map(({ x, y }) => ({
    x: x - half + 2,
    y: y - half + 2,
    width: MARKER_SIZE - 4,
    height: MARKER_SIZE - 4,
  }));
  return markers.map(({ x, y, labelWidth: width }) => {
    const height = LABEL_HEIGHT;
    const choices: [Side, Box][] = [
      ['right', { x: x + half, y: y - height / 2, width, height }],
      ['left', { x: x - half - width, y: y - height / 2, width, height }],
      ['top', { x: x - width / 2, y: y - half - height, width, height }],
      ['bottom', { x: x - width / 2, y: y + half, width, height }],
    ];
    const free = choices.find(
      ([, box]) => isWithin(box, frame) && !taken.some((other) => overlap(box, other)),
    );
    if (free) taken.push(free[1]);
    return free?.[0];
  });
}

/** The middle of some points, and the scale at which they fill most of the frame: infinite for one point. */
export function fitTo(points: readonly Point[], frame: Size): Point & { scale: number } {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const scale = 0.8 * Math.min(frame.width / (right - left), frame.height / (bottom - top));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

export function isWithin({ x, y, width, height }: Box, frame: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= frame.width && y + height <= frame.height;
}

function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
