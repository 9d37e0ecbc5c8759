import { Graph, layout, type Point, type Size } from '@dagrejs/dagre';
import type { Box, Diagram, Edge } from '../diagram.js';
import { type Frame, measureBox } from './boxes.js';
import { measureText } from './markup.js';

export const DATE_SIZE = 11.5;

export interface EdgePath {
  readonly edge: Edge;
  /** From the near box to the far one. */
  readonly points: readonly Point[];
  readonly label: Point;
}

export interface Layout extends Size {
  readonly frames: readonly (readonly [Box, Frame])[];
  readonly paths: readonly EdgePath[];
}

export function layOut({ boxes, edges, sideways, isTree }: Diagram): Layout {
  const graph = new Graph();
  graph.setGraph(
    sideways
      ? { rankdir: 'LR', nodesep: 10, edgesep: 10, ranksep: 80 }
      : { rankdir: 'TB', nodesep: 24, edgesep: 24, ranksep: 64 },
  );
  const width = Math.max(...boxes.map((box) => measureBox(box).width));
  const tallest = Math.max(...boxes.map((box) => measureBox(box).height));
  for (const box of boxes) {
    graph.setNode(box.key, {
      ...measureBox(box),
      ...(box.person && (sideways ? { width } : { width, height: tallest })),
    });
  }
  // Every label gets the length of the longest, so that the edges of one generation bend together.
  const length = sideways ? Math.max(0, ...edges.map(({ label }) => labelWidth(label))) : 24;
  for (const { near, far, label } of edges) {
    const size = sideways
      ? { width: length, height: 16 }
      : { width: labelWidth(label), height: length };
    graph.setEdge(near.key, far.key, { ...size, labelpos: 'c' });
  }
  // A tree has no crossings to remove, and without the heuristic it stays in date order.
  layout(graph, { disableOptimalOrderHeuristic: isTree });

  const [along, across] = sideways ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const boxFrame = ({ key }: Box): Frame => toFrame(graph.node(key));
  const paths = edges.map((edge) => {
    const placed = graph.edge(edge.near.key, edge.far.key);
    const [near, far] = [boxFrame(edge.near), boxFrame(edge.far)];
    const direction = Math.sign(far[along] - near[along]);
    const label = { ...toFrame(placed), ...(isTree && { [across]: far[across] }) };
    // An edge runs straight through its label, and straight past the boxes of other generations.
    const bends = (isTree ? [label] : placed.points.slice(1, -1)).flatMap((bend, index) => {
      const run = index % 2 === 0 ? length : sideways ? width : tallest;
      return [-direction, direction].map((side) => ({
        ...bend,
        [along]: bend[along] + (side * run) / 2,
      }));
    });
    const points = [
      attachmentPoint(near, sideways, direction < 0, 1),
      ...bends,
      attachmentPoint(far, sideways, direction < 0, -1),
    ];
    return { edge, points, label };
  });
  const whole = toFrame(graph.graph());
  return { ...whole, frames: boxes.map((box) => [box, boxFrame(box)]), paths };
}

/** Where an edge meets a box. An edge that closes a cycle avoids the middle, which the rest use. */
function attachmentPoint(frame: Frame, sideways: boolean, isBackEdge: boolean, end: 1 | -1): Point {
  const { x, y, width, height } = frame;
  const [side, offset] = isBackEdge ? [-end, 0.3] : [end, 0];
  return sideways
    ? { x: x + side * (width / 2 + 4), y: y + offset * height }
    : { x: x + offset * width, y: y + side * (height / 2 + 4) };
}

function labelWidth(date: string): number {
  return measureText(date, DATE_SIZE) + 6;
}

function toFrame({ x = 0, y = 0, width = 0, height = 0 }: Partial<Frame>): Frame {
  return { x, y, width, height };
}
