// The package's own types import files without an extension, which NodeNext cannot follow.
declare module '@dagrejs/dagre' {
  export interface Point {
    readonly x: number;
    readonly y: number;
  }

  interface Sized {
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
    setNode(name: string, label: Sized): this;
    setEdge(from: string, to: string, label: Sized & { labelpos: 'c' }): this;
    graph(): Sized;
    node(name: string): Sized & Point;
    edge(from: string, to: string): Sized & Partial<Point> & { points: Point[] };
  }

  export function layout(graph: Graph, options: { disableOptimalOrderHeuristic: boolean }): void;
}
