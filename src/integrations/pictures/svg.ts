import { type BoxStyle, type Diagram, toDiagram } from './diagram.js';
import { ACCENT_COLOR, BACKGROUND, MUTED_COLOR, TEXT_COLOR } from './palette.js';
import type { Person, Picture } from './picture.js';
import { drawBox, drawShape } from './svg/boxes.js';
import { drawArrow, drawEdge, drawEdgeLabel } from './svg/edges.js';
import { layOut } from './svg/layout.js';
import {
  drawText,
  element,
  measureText,
  roundCoordinate,
  textElement,
  wrapText,
} from './svg/markup.js';

export interface SvgOptions {
  /** Gives the URL to which a person's box links, if any. */
  readonly addressOf?: (person: Person) => string | undefined;
}

const FONTS = "Georgia, 'Times New Roman', serif";
const MARGIN = 36;
/** Room for the legend. */
const MIN_WIDTH = 470;
const LEGEND_FONT_SIZE = 11.5;
const SAMPLE_WIDTH = 22;

/** The SVG has no ids, classes or style sheet, so that one page can inline any number of them. */
export function writeSvg(picture: Picture, { addressOf }: SvgOptions = {}): string {
  const diagram = toDiagram(picture);
  const layout = layOut(diagram);
  const width = Math.ceil(Math.max(MIN_WIDTH, layout.width + 2 * MARGIN));
  const heading = drawHeading(diagram, width);
  const height = Math.ceil(heading.bottom + layout.height + 2 * MARGIN + 10);
  const border = (inset: number, weight: number): string =>
    element('rect', {
      x: inset,
      y: inset,
      width: width - 2 * inset,
      height: height - 2 * inset,
      fill: 'none',
      stroke: ACCENT_COLOR,
      'stroke-width': weight,
    });
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      // The role `img` would hide the links from screen readers.
      role: addressOf ? 'group' : 'img',
      'font-family': FONTS,
      'text-anchor': 'middle',
      direction: 'ltr',
    },
    textElement('title', {}, diagram.title),
    textElement('desc', {}, describeDiagram(diagram)),
    element('rect', { width, height, fill: BACKGROUND }),
    border(8, 1.5),
    border(12, 0.5),
    ...heading.rows,
    element(
      'g',
      { transform: `translate(${roundCoordinate((width - layout.width) / 2)} ${heading.bottom})` },
      ...layout.paths.map((path) => drawEdge(path, diagram)),
      ...layout.paths.map(drawEdgeLabel),
      ...layout.frames.map(([box, frame]) =>
        drawBox(box, frame, box.person && addressOf?.(box.person)),
      ),
    ),
    element('g', { transform: `translate(${width / 2} ${height - MARGIN})` }, drawLegend(diagram)),
  );
}

function drawHeading(diagram: Diagram, width: number): { rows: string[]; bottom: number } {
  let y = MARGIN - 8;
  const draw = (text: string, size: number, fill: string): string[] =>
    wrapText(text, size, width - 2 * MARGIN, 3).map((row) => {
      y += size + 8;
      return drawText(row, size, { x: width / 2, y, fill });
    });
  const rows = [...draw(diagram.title, 22, TEXT_COLOR), ...draw(diagram.summary, 13, MUTED_COLOR)];
  return { rows, bottom: y + 28 };
}

/** The whole picture in sentences, for screen readers. */
function describeDiagram({ summary, boxes, edges, arrowLabel, pointsToRoot }: Diagram): string {
  const people = boxes.flatMap(({ person, name, style, detail }) =>
    person
      ? [name, style === 'dead' ? 'dead' : person.status, detail].filter(Boolean).join(', ')
      : [],
  );
  const links = edges.map(({ near, far, label }) => {
    if (!far.person) return `Beyond ${near.name}: ${far.name}`;
    const [from, to] = pointsToRoot ? [far, near] : [near, far];
    return `${from.name}: ${arrowLabel} ${to.name}${label && `, ${label}`}`;
  });
  return `${[summary, ...people, ...links].join('. ')}.`;
}

/** The key to the shapes and arrows, centred on the origin. */
function drawLegend({ boxes, arrowLabel }: Diagram): string {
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
    left += Math.round(SAMPLE_WIDTH + measureText(text, LEGEND_FONT_SIZE)) + 18;
    const label = drawText(text, LEGEND_FONT_SIZE, { x: SAMPLE_WIDTH + 6, y: 4 });
    return element('g', { transform }, sample, label);
  });
  const transform = `translate(${10 - left / 2})`;
  return element('g', { transform, fill: MUTED_COLOR, 'text-anchor': 'start' }, ...drawn);
}
