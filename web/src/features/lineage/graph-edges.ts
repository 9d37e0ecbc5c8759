import { MarkerType, Position, type Edge } from '@xyflow/react';
import { formatNumber } from '../../text/words';
import type { Box } from './graph-layout';
import classes from './lineage-graph.module.css';
import type { LineageKind } from './lineage-kinds';

const ARROW = { type: MarkerType.ArrowClosed, width: 16, height: 16 };

/** The links between boxes. An arrow points the way that the Quickening or the teaching went. */
export function toEdges(boxes: readonly Box[], { query }: LineageKind): Edge[] {
  const keys = new Set(boxes.map(({ row }) => row.key));
  const edge = (source: string, target: string, isChained = false): Edge => ({
    id: `${source} ${target}`,
    source,
    target,
    sourceHandle: isChained ? Position.Bottom : Position.Right,
    targetHandle: isChained ? Position.Top : Position.Left,
    ...(query.direction ? { markerEnd: ARROW } : { markerStart: ARROW }),
    // The list says the same in words.
    domAttributes: { 'aria-hidden': true },
  });
  return boxes.flatMap(({ row: { key, type, parent, skipped, branch }, isChained }): Edge[] => {
    if (!parent) return [];
    const own = edge(parent.key, key, isChained);
    if (type === 'more') return [{ ...own, className: classes.folded }];
    if (skipped > 0)
      return [{ ...own, className: classes.folded, label: `${formatNumber(skipped)} between` }];
    const others = branch.otherParentIds
      .filter((id) => keys.has(id))
      .map((id) => ({ ...edge(id, key), className: classes.other }));
    const className = branch.linkVisibility === 'public' ? undefined : classes.secret;
    return [{ ...own, className }, ...others];
  });
}
