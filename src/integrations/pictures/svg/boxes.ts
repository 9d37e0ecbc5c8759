import { sumBy } from 'es-toolkit';
import type { Box, Look } from '../diagram.js';
import { GOLD, PALETTE } from '../palette.js';
import { lettered, widthOf, wrapped } from './text.js';
import { element, textElement } from './markup.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Its `x` and `y` are those of the centre. */
export interface Frame extends Size {
  readonly x: number;
  readonly y: number;
}

const NAME = { size: 15, leading: 19, lines: 3 };
const DETAIL = { size: 11.5, leading: 16, lines: 3 };
const TEXT_WIDTH = 200;
const PADDING = { x: 12, y: 8 };

export function sizeOfBox(box: Box): Size {
  const rows = rowsOf(box);
  const widest = Math.max(90, ...rows.map(({ text, size }) => widthOf(text, size)));
  return {
    width: Math.ceil(widest) + 2 * PADDING.x,
    height: 2 * PADDING.y + sumBy(rows, ({ leading }) => leading),
  };
}

export function drawBox(box: Box, frame: Frame, address?: string): string {
  let top = frame.y - sizeOfBox(box).height / 2 + PADDING.y;
  const rows = rowsOf(box).map(({ text, size, leading }) => {
    top += leading;
    return lettered(text, size, { x: frame.x, y: top - leading * 0.26 });
  });
  const ring = { ...frame, width: frame.width + 7, height: frame.height + 7 };
  const group = element(
    'g',
    { fill: PALETTE[box.look].text, 'font-style': box.look === 'folded' && 'italic' },
    textElement('title', {}, box.name),
    box.depth === 0
      ? element('rect', {
          ...cornered(ring),
          rx: box.look === 'living' && 13,
          fill: 'none',
          stroke: GOLD,
          'stroke-width': 1.5,
        })
      : '',
    drawShape(box.look, frame),
    ...rows,
  );
  return address === undefined ? group : element('a', { href: address }, group);
}

/** The living are rounded, the dead are square, and what is folded is dashed. */
export function drawShape(look: Look, frame: Frame): string {
  const { fill, stroke } = PALETTE[look];
  return element('rect', {
    ...cornered(frame),
    rx: { living: Math.min(10, frame.height / 3), dead: 0, folded: frame.height / 2 }[look],
    fill,
    stroke,
    'stroke-dasharray': look === 'folded' && '4 3',
  });
}

function cornered({ x, y, width, height }: Frame): Frame {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function rowsOf({ name, detail }: Box): { text: string; size: number; leading: number }[] {
  const rows = (words: string, { size, leading, lines }: typeof NAME): ReturnType<typeof rowsOf> =>
    wrapped(words, size, TEXT_WIDTH, lines).map((text) => ({ text, size, leading }));
  return [...rows(name, NAME), ...rows(detail, DETAIL)];
}
