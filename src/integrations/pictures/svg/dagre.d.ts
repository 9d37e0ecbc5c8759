// The package's own types import files without an extension, which NodeNext cannot follow.
declare module '@dagrejs/dagre' {
  export interface Point {
    readonly x: number;
    readonly y: number;
  }

  export interface Size {
    readonly width: number;
    readonly height: number;
  }

  /** Nodes and edges have `x`, `y` and `points` only after `layout` has run. */
  export class Graph {
    setGraph(options: {
      rankdir: 'TB' | 'LR';
      nodesep: number;
      edgesep: number;
      ranksep: number;
    }): this;
    setNode(name: string, label: Size): this;
    setEdge(from: string, to: string, label: Size & { labelpos: 'c' }): this;
    graph(): Size;
    node(name: string): Size & Point;
    edge(from: string, to: string): Size & Partial<Point> & { points: Point[] };
  }

  export function layout(graph: Graph, options: { disableOptimalOrderHeuristic: boolean }): void;
}
