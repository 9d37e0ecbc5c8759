import { ActionIcon } from '@mantine/core';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';

export interface ZoomControls {
  zoomBy: (factor: number) => void;
  /** Moves the view by these shares of its width and height. */
  panBy: (right: number, down: number) => void;
  /** Shows the whole drawing. */
  reset: () => void;
}

export interface ZoomButtonsProps {
  zoom: ZoomControls;
  /** For a drawing that does not move up or down. */
  sideways?: boolean;
}

interface Move {
  label: string;
  keys: string[];
  Icon: typeof ZoomIn;
  isVertical?: boolean;
  make: (zoom: ZoomControls) => void;
}

const FACTOR = 1.6;
const STEP = 0.25;

const MOVES: Move[] = [
  { label: 'Zoom in', keys: ['+', '='], Icon: ZoomIn, make: (zoom) => zoom.zoomBy(FACTOR) },
  { label: 'Zoom out', keys: ['-'], Icon: ZoomOut, make: (zoom) => zoom.zoomBy(1 / FACTOR) },
  { label: 'Fit to view', keys: ['0'], Icon: Maximize, make: (zoom) => zoom.reset() },
  {
    label: 'Move left',
    keys: ['ArrowLeft'],
    Icon: ArrowLeft,
    make: (zoom) => zoom.panBy(-STEP, 0),
  },
  {
    label: 'Move right',
    keys: ['ArrowRight'],
    Icon: ArrowRight,
    make: (zoom) => zoom.panBy(STEP, 0),
  },
  {
    label: 'Move up',
    keys: ['ArrowUp'],
    Icon: ArrowUp,
    isVertical: true,
    make: (zoom) => zoom.panBy(0, -STEP),
  },
  {
    label: 'Move down',
    keys: ['ArrowDown'],
    Icon: ArrowDown,
    isVertical: true,
    make: (zoom) => zoom.panBy(0, STEP),
  },
];

function movesOf(sideways = false): Move[] {
  return MOVES.filter(({ isVertical }) => !(sideways && isVertical));
}

/** Does by buttons what dragging and pinching do. */
export function ZoomButtons({ zoom, sideways }: ZoomButtonsProps): ReactNode {
  return (
    <ActionIcon.Group aria-label="Zoom and move">
      {movesOf(sideways).map(({ label, Icon, make }) => (
        <ActionIcon
          key={label}
          variant="default"
          size="lg"
          aria-label={label}
          title={label}
          onClick={() => make(zoom)}
        >
          <Icon size="1.1em" aria-hidden />
        </ActionIcon>
      ))}
    </ActionIcon.Group>
  );
}

/** An `onKeyDown` for a drawing that takes the focus: the arrows move it, + and - zoom, and 0 fits it. */
export function zoomByKeys({ zoom, sideways }: ZoomButtonsProps): (event: KeyboardEvent) => void {
  return (event) => {
    const move = movesOf(sideways).find(({ keys }) => keys.includes(event.key));
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move.make(zoom);
  };
}
