import { Graph, layout, type Point } from '@dagrejs/dagre';
import type { Box, Diagram, Line } from '../diagram.js';
import { sizeOfBox, type Frame, type Size } from './boxes.js';
import { widthOf } from './text.js';

export const DATE_SIZE = 11.5;

export interface Route {
  readonly line: Line;
  /** From the near box to the far one. */
  readonly points: readonly Point[];
  readonly label: Point;
}

export interface Layout extends Size {
  readonly frames: readonly (readonly [Box, Frame])[];
  readonly routes: readonly Route[];
}

export function layOut({ boxes, lines, sideways, isTree }: Diagram): Layout {
  const graph = new Graph();
  graph.setGraph(
    sideways
      ? { rankdir: 'LR', nodesep: 10, edgesep: 10, ranksep: 80 }
      : { rankdir: 'TB', nodesep: 24, edgesep: 24, ranksep: 64 },
  );
  const width = Math.max(...boxes.map((box) => sizeOfBox(box).width));
  const tallest = Math.max(...boxes.map((box) => sizeOfBox(box).height));
  for (const box of boxes) {
    graph.setNode(box.key, {
      ...sizeOfBox(box),
      ...(box.person && (sideways ? { width } : { width, height: tallest })),
    });
  }
  // As long as the longest date, so that the lines of one generation turn together.
  const length = sideways ? Math.max(0, ...lines.map(({ label }) => roomFor(label))) : 24;
  for (const { near, far, label } of lines) {
    const size = sideways
      ? { width: length, height: 16 }
      : { width: roomFor(label), height: length };
    graph.setEdge(near.key, far.key, { ...size, labelpos: 'c' });
  }
  // A tree has no crossings to undo, and left alone it keeps the order of the dates.
  layout(graph, { disableOptimalOrderHeuristic: isTree });

  const [along, across] = sideways ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const frameOfBox = ({ key }: Box): Frame => frameOf(graph.node(key));
  const routes = lines.map((line) => {
    const edge = graph.edge(line.near.key, line.far.key);
    const [near, far] = [frameOfBox(line.near), frameOfBox(line.far)];
    const way = Math.sign(far[along] - near[along]);
    const label = { ...frameOf(edge), ...(isTree && { [across]: far[across] }) };
    // A line runs straight through its date, and straight past the boxes of other generations.
    const bends = (isTree ? [label] : edge.points.slice(1, -1)).flatMap((bend, index) => {
      const run = index % 2 === 0 ? length : sideways ? width : tallest;
      return [-way, way].map((side) => ({ ...bend, [along]: bend[along] + (side * run) / 2 }));
    });
    const points = [port(near, sideways, way < 0, 1), ...bends, port(far, sideways, way < 0, -1)];
    return { line, points, label };
  });
  const whole = frameOf(graph.graph());
  return { ...whole, frames: boxes.map((box) => [box, frameOfBox(box)]), routes };
}

/** Where a line meets a box. One that closes a circle keeps off the middle, which the others use. */
function port(frame: Frame, sideways: boolean, isReturn: boolean, end: 1 | -1): Point {
  const { x, y, width, height } = frame;
  const [side, aside] = isReturn ? [-end, 0.3] : [end, 0];
  return sideways
    ? { x: x + side * (width / 2 + 4), y: y + aside * height }
    : { x: x + aside * width, y: y + side * (height / 2 + 4) };
}

function roomFor(date: string): number {
  return widthOf(date, DATE_SIZE) + 6;
}

function frameOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Frame>): Frame {
  return { x, y, width, height };
}
