import { diagramOf, type Diagram } from './diagram.js';
import { FAINT_INK, GOLD, INK, PAPER } from './palette.js';
import type { Person, Picture } from './picture.js';
import { drawBox } from './svg/boxes.js';
import { layOut } from './svg/layout.js';
import { drawLegend } from './svg/legend.js';
import { FONTS, lettered, wrapped } from './svg/text.js';
import { element, rounded, textElement } from './svg/markup.js';
import { drawDate, drawRoute } from './svg/edges.js';

export interface SvgOptions {
  /** Makes each person's box a link. */
  readonly addressOf?: (person: Person) => string | undefined;
}

const MARGIN = 36;
/** Room for the legend. */
const MIN_WIDTH = 470;

/** It has no id, class or style sheet, so any number can be inlined in one page. */
export function writeSvg(picture: Picture, { addressOf }: SvgOptions = {}): string {
  const diagram = diagramOf(picture);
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
      stroke: GOLD,
      'stroke-width': weight,
    });
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      // An image has no parts for a screen reader, which would hide the links.
      role: addressOf ? 'group' : 'img',
      'font-family': FONTS,
      'text-anchor': 'middle',
      direction: 'ltr',
    },
    textElement('title', {}, diagram.title),
    textElement('desc', {}, descriptionOf(diagram)),
    element('rect', { width, height, fill: PAPER }),
    border(8, 1.5),
    border(12, 0.5),
    ...heading.rows,
    element(
      'g',
      { transform: `translate(${rounded((width - layout.width) / 2)} ${heading.bottom})` },
      ...layout.routes.map((route) => drawRoute(route, diagram)),
      ...layout.routes.map(drawDate),
      ...layout.frames.map(([box, frame]) =>
        drawBox(box, frame, box.person && addressOf?.(box.person)),
      ),
    ),
    element('g', { transform: `translate(${width / 2} ${height - MARGIN})` }, drawLegend(diagram)),
  );
}

function drawHeading(
  { title, summary }: Diagram,
  width: number,
): { rows: string[]; bottom: number } {
  let y = MARGIN - 8;
  const draw = (text: string, size: number, fill: string): string[] =>
    wrapped(text, size, width - 2 * MARGIN, 3).map((row) => {
      y += size + 8;
      return lettered(row, size, { x: width / 2, y, fill });
    });
  const rows = [...draw(title, 22, INK), ...draw(summary, 13, FAINT_INK)];
  return { rows, bottom: y + 28 };
}

/** The whole picture in sentences. */
function descriptionOf({ summary, boxes, lines, arrow, pointsToRoot }: Diagram): string {
  const people = boxes.flatMap(({ person, name, look, detail }) =>
    person
      ? [name, look === 'dead' ? 'dead' : person.status, detail].filter(Boolean).join(', ')
      : [],
  );
  const links = lines.map(({ near, far, label }) => {
    if (!far.person) return `Beyond ${near.name}: ${far.name}`;
    const [from, to] = pointsToRoot ? [far, near] : [near, far];
    return `${from.name}: ${arrow} ${to.name}${label && `, ${label}`}`;
  });
  return `${[summary, ...people, ...links].join('. ')}.`;
}
