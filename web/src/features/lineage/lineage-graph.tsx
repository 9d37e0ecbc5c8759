import '@xyflow/react/base.css';
import { useElementSize, useReducedMotion } from '@mantine/hooks';
import { ReactFlow, ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { useEffect, useEffectEvent, useMemo, useRef, type FocusEvent, type ReactNode } from 'react';
import { ZoomButtons, zoomByKeys, type ZoomControls } from '../../components/zoom-buttons';
import { GraphBox, HANDLES, type BoxNode } from './graph-box';
import { toEdges } from './graph-edges';
import { BOX, fitBoxes, layOut, READABLE_ZOOM, type Box } from './graph-layout';
import classes from './lineage-graph.module.css';
import type { TreeRow } from './tree-rows';
import type { LineageTree } from './use-lineage-tree';

const MIN_ZOOM = 0.05;
const MOVE_MS = 250;
const NODE_TYPES = { box: GraphBox };

/** Stating the sizes lets the library draw boxes and links without measuring them first. */
const GEOMETRY: Partial<BoxNode> = {
  ...BOX,
  measured: BOX,
  handles: HANDLES,
};

export default function LineageGraph({ tree }: { tree: LineageTree }): ReactNode {
  return (
    <ReactFlowProvider>
      <Graph tree={tree} />
    </ReactFlowProvider>
  );
}

function Graph({ tree }: { tree: LineageTree }): ReactNode {
  const { rows, target, kind } = tree;
  const flow = useReactFlow();
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const duration = useReducedMotion() ? 0 : MOVE_MS;
  const boxes = useMemo(() => layOut(rows), [rows]);
  const edges = useMemo(() => toEdges(boxes, kind), [boxes, kind]);
  // The view keeps fitting the tree as the date changes, until the reader moves it.
  const isMoved = useRef(false);
  const toggled = useRef<Box>(undefined);

  const centreOn = (key: string | undefined): void => {
    const box = boxes.find(({ row }) => row.key === key);
    if (!box) return;
    isMoved.current = true;
    const zoom = Math.max(flow.getZoom(), READABLE_ZOOM);
    void flow.setCenter(box.x + BOX.width / 2, box.y + BOX.height / 2, { zoom, duration });
  };

  const move = (right: number, down: number): void => {
    isMoved.current = true;
    const { x, y, zoom } = flow.getViewport();
    void flow.setViewport({ x: x - right, y: y - down, zoom });
  };

  const followLayout = useEffectEvent(() => {
    const before = toggled.current;
    const after = boxes.find(({ row }) => row.key === before?.row.key);
    toggled.current = undefined;
    // A box that was folded or unfolded stays under the pointer.
    if (before && after) move(0, (after.y - before.y) * flow.getZoom());
    else if (!isMoved.current)
      void flow.setViewport(fitBoxes(boxes, { width, height }, READABLE_ZOOM));
  });
  const isReady = width > 0 && flow.viewportInitialized;
  useEffect(() => {
    if (isReady) followLayout();
  }, [isReady, boxes, width, height]);

  const reached = useRef<typeof target>(null);
  const followTarget = useEffectEvent(() => centreOn(target?.key));
  useEffect(() => {
    if (!isReady || !target || reached.current === target) return;
    reached.current = target;
    followTarget();
  }, [isReady, target]);

  const toggle = (row: TreeRow): void => {
    toggled.current = boxes.find((box) => box.row === row);
    tree.toggle(row);
  };
  const nodes = boxes.map(({ row, x, y }): BoxNode => {
    const data = { row, kind, toggle, isTarget: row.key === target?.key };
    return { ...GEOMETRY, id: row.key, type: 'box', position: { x, y }, data };
  });

  const zoom: ZoomControls = {
    zoomBy: (factor) => {
      isMoved.current = true;
      void flow.zoomTo(flow.getZoom() * factor);
    },
    panBy: (right, down) => move(right * width, down * height),
    reset: () => void flow.setViewport(fitBoxes(boxes, { width, height }, MIN_ZOOM), { duration }),
  };

  const followKeyboard = ({ target: focused }: FocusEvent<HTMLElement>): void => {
    if (focused.matches(':focus-visible'))
      centreOn(focused.closest<HTMLElement>('[data-id]')?.dataset.id);
  };

  return (
    <div className={classes.graph}>
      <div className={classes.buttons}>
        <ZoomButtons zoom={zoom} />
      </div>
      <div
        ref={ref}
        className={classes.frame}
        role="group"
        aria-label="Lineage graph. The arrow keys move it, and plus and minus zoom."
        data-loading={!isReady || undefined}
        tabIndex={0}
        onKeyDown={zoomByKeys({ zoom })}
        onFocus={followKeyboard}
      >
        {/* The graph waits for the frame's size, so that it is fitted when first drawn. */}
        {width > 0 && (
          <ReactFlow
            defaultViewport={fitBoxes(boxes, { width, height }, READABLE_ZOOM)}
            nodes={nodes}
            edges={edges}
            nodeTypes={NODE_TYPES}
            minZoom={MIN_ZOOM}
            defaultMarkerColor={null}
            nodesDraggable={false}
            nodesConnectable={false}
            nodesFocusable={false}
            edgesFocusable={false}
            elementsSelectable={false}
            deleteKeyCode={null}
            panActivationKeyCode={null}
            zoomOnDoubleClick={false}
            preventScrolling={false}
            paneDragThreshold={4}
            disableKeyboardA11y
            onMoveStart={(event) => {
              if (event) isMoved.current = true;
            }}
          />
        )}
      </div>
    </div>
  );
}
