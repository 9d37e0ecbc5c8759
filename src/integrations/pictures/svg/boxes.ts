import type { Point, Size } from '@dagrejs/dagre';
import { sumBy } from 'es-toolkit';
import type { Box, BoxStyle } from '../diagram.js';
import { ACCENT_COLOR, PALETTE } from '../palette.js';
import { drawText, element, measureText, textElement, wrapText } from './markup.js';

/** A rectangle whose `x` and `y` are its centre. */
export type Frame = Point & Size;

type TextRow = typeof NAME & { readonly text: string };

const NAME = { size: 15, leading: 19 };
const DETAIL = { size: 11.5, leading: 16 };
const TEXT_WIDTH = 200;
const MAX_LINES = 3;
const PADDING = { x: 12, y: 8 };

export function measureBox(box: Box): Size {
  const rows = toTextRows(box);
  const widest = Math.max(90, ...rows.map(({ text, size }) => measureText(text, size)));
  return {
    width: Math.ceil(widest) + 2 * PADDING.x,
    height: 2 * PADDING.y + sumBy(rows, ({ leading }) => leading),
  };
}

export function drawBox(box: Box, frame: Frame, address?: string): string {
  let top = frame.y - measureBox(box).height / 2 + PADDING.y;
  const rows = toTextRows(box).map(({ text, size, leading }) => {
    top += leading;
    return drawText(text, size, { x: frame.x, y: top - leading * 0.26 });
  });
  const ring = { ...frame, width: frame.width + 7, height: frame.height + 7 };
  const group = element(
    'g',
    { fill: PALETTE[box.style].text, 'font-style': box.style === 'folded' && 'italic' },
    textElement('title', {}, box.name),
    box.depth === 0
      ? element('rect', {
          ...toTopLeft(ring),
          rx: box.style === 'living' && 13,
          fill: 'none',
          stroke: ACCENT_COLOR,
          'stroke-width': 1.5,
        })
      : '',
    drawShape(box.style, frame),
    ...rows,
  );
  return address === undefined ? group : element('a', { href: address }, group);
}

/** Rounded for the living, square for the dead, and dashed for a count of folded people. */
export function drawShape(style: BoxStyle, frame: Frame): string {
  const { fill, stroke } = PALETTE[style];
  return element('rect', {
    ...toTopLeft(frame),
    rx: { living: Math.min(10, frame.height / 3), dead: 0, folded: frame.height / 2 }[style],
    fill,
    stroke,
    'stroke-dasharray': style === 'folded' && '4 3',
  });
}

function toTopLeft({ x, y, width, height }: Frame): Frame {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function toTextRows({ name, detail }: Box): TextRow[] {
  const wrap = (words: string, font: typeof NAME): TextRow[] =>
    wrapText(words, font.size, TEXT_WIDTH, MAX_LINES).map((text) => ({ text, ...font }));
  return [...wrap(name, NAME), ...wrap(detail, DETAIL)];
}
