import type { Diagram, BoxStyle } from '../diagram.js';
import { MUTED_COLOR } from '../palette.js';
import { drawShape } from './boxes.js';
import { drawArrow } from './edges.js';
import { element } from './markup.js';
import { drawText, measureText } from './text.js';

const FONT_SIZE = 11.5;
const SAMPLE_WIDTH = 22;

/** The key to the shapes and arrows, centred on the origin. */
export function drawLegend({ boxes, arrowLabel }: Diagram): string {
  const shape = (style: BoxStyle): string =>
    drawShape(style, { x: SAMPLE_WIDTH / 2, y: 0, width: SAMPLE_WIDTH, height: 13 });
  const line = [0, SAMPLE_WIDTH].map((x) => ({ x, y: 0 }));
  const entries = Object.entries({
    Living: shape('living'),
    '† Dead': shape('dead'),
    ...(boxes.some(({ style }) => style === 'folded') && { Folded: shape('folded') }),
    [arrowLabel]: drawArrow(line, { sideways: true }),
  });
  let left = 0;
  const drawn = entries.map(([text, sample]) => {
    const transform = `translate(${left})`;
    left += Math.round(SAMPLE_WIDTH + measureText(text, FONT_SIZE)) + 18;
    return element(
      'g',
      { transform },
      sample,
      drawText(text, FONT_SIZE, { x: SAMPLE_WIDTH + 6, y: 4 }),
    );
  });
  const transform = `translate(${10 - left / 2})`;
  return element('g', { transform, fill: MUTED_COLOR, 'text-anchor': 'start' }, ...drawn);
}
