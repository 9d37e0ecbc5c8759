import type { Diagram, Look } from '../diagram.js';
import { FAINT_INK } from '../palette.js';
import { drawArrow } from './arrows.js';
import { drawShape } from './boxes.js';
import { lettered, widthOf } from './text.js';
import { element } from './markup.js';

const SIZE = 11.5;
const SAMPLE = 22;

/** The key to the shapes and arrows, centred on the origin. */
export function drawLegend({ boxes, arrow }: Diagram): string {
  const shape = (look: Look): string =>
    drawShape(look, { x: SAMPLE / 2, y: 0, width: SAMPLE, height: 13 });
  const line = [0, SAMPLE].map((x) => ({ x, y: 0 }));
  const entries = Object.entries({
    Living: shape('living'),
    '† Dead': shape('dead'),
    ...(boxes.some(({ look }) => look === 'folded') && { Folded: shape('folded') }),
    [arrow]: drawArrow(line, { sideways: true }),
  });
  let left = 0;
  const drawn = entries.map(([text, sample]) => {
    const transform = `translate(${left})`;
    left += Math.round(SAMPLE + widthOf(text, SIZE)) + 18;
    return element('g', { transform }, sample, lettered(text, SIZE, { x: SAMPLE + 6, y: 4 }));
  });
  const transform = `translate(${10 - left / 2})`;
  return element('g', { transform, fill: FAINT_INK, 'text-anchor': 'start' }, ...drawn);
}
