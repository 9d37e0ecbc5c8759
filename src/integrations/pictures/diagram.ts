import { toMoment } from '../../domain/dates/calendar.js';
import { formatPeriod } from '../../domain/dates/format-label.js';
import { unitAt } from '../../domain/dates/period.js';
import { type StoryDate, UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { isTeaching, type LineageTie } from '../../modules/lineage/link.js';
import { describeFolded, type Person, type Picture } from './picture.js';

/** Mermaid output uses these values as class names. */
export type BoxStyle = 'living' | 'dead' | 'folded';

export interface Box {
  readonly key: string;
  readonly style: BoxStyle;
  readonly name: string;
  readonly detail: string;
  readonly depth: number;
  readonly person?: Person;
}

export interface Edge {
  readonly near: Box;
  readonly far: Box;
  readonly label: string;
}

/** The boxes, edges and texts that every format draws. With no ids, equal lineages draw alike. */
export interface Diagram {
  readonly title: string;
  readonly summary: string;
  /** The root comes first. */
  readonly boxes: readonly Box[];
  readonly edges: readonly Edge[];
  /** What an arrow means. Arrows point the way that the Quickening or the teaching went. */
  readonly arrowLabel: string;
  readonly pointsToRoot: boolean;
  readonly isTree: boolean;
  /** Generations are columns and not rows, which keeps a broad lineage narrow. */
  readonly sideways: boolean;
}

const TITLES: Record<LineageTie, string> = {
  carries: 'Quickenings carried by',
  'carried-by': 'Heirs of',
  'taught-by': 'Teachers of',
  taught: 'Pupils of',
};

export function toDiagram(picture: Picture): Diagram {
  const boxes = picture.people.map(toBox);
  const edges: Edge[] = picture.links.flatMap((link) => {
    const [near, far] = [boxes[link.near], boxes[link.far]];
    return near && far ? { near, far, label: unlessUnknown(link.date)?.label ?? '' } : [];
  });
  for (const near of [...boxes]) {
    if (!near.person?.foldedCount) continue;
    const name = `and ${describeFolded(picture, near.person)}`;
    const depth = near.depth + 1;
    const far: Box = { key: `${near.key}more`, style: 'folded', name, detail: '', depth };
    boxes.push(far);
    edges.push({ near, far, label: '' });
  }
  const parents = new Set(edges.map(({ near }) => near));
  const breadth = boxes.length - parents.size;
  const generations = Math.max(...boxes.map(({ depth }) => depth)) + 1;
  return {
    title: `${TITLES[picture.tie]} ${toPrintable(picture.people[0].name)}`,
    summary: summarize(picture),
    boxes,
    edges,
    arrowLabel: isTeaching(picture.tie) ? 'Taught' : 'Quickening passed to',
    pointsToRoot: picture.tie === 'carries' || picture.tie === 'taught-by',
    isTree: edges.length < boxes.length,
    sideways: breadth > Math.max(4, generations * 1.5),
  };
}

function toBox(person: Person, index: number): Box {
  const { status, depth } = person;
  const isDead = status !== 'alive' && status !== 'unborn';
  const [born, died] = [formatYear(person.born), formatYear(person.died)];
  const end = isDead ? `† ${died ?? 'date unknown'}` : status === 'unborn' && 'not yet born';
  const detail = [born && `born ${born}`, end].filter(Boolean).join(' · ');
  const name = toPrintable(person.name);
  return { key: `p${index}`, style: isDead ? 'dead' : 'living', name, detail, depth, person };
}

function summarize({ people, total, omittedLinks, asOf, countUpTo }: Picture): string {
  const shown = people.length - 1;
  const bound = people.some(({ foldedCount }) => foldedCount === countUpTo) ? 'At least ' : '';
  return [
    total === 0
      ? 'Nobody known'
      : `${bound}${formatCount(total)} ${total === 1 ? 'person' : 'people'}`,
    shown < total && `${shown} shown`,
    omittedLinks > 0 && `${formatCount(omittedLinks)} of the links between them left out`,
    asOf && `as of ${asOf.label}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The date's year, or its full label if it spans several years. */
function formatYear(stated: StoryDate | null): string | null {
  const date = unlessUnknown(stated);
  if (!date) return null;
  const start = toMoment(date.start);
  if (start.year !== toMoment(date.end).year) return date.label;
  return `${date.approximate ? 'c. ' : ''}${formatPeriod(unitAt('year', start))}`;
}

function unlessUnknown(date: StoryDate | null): StoryDate | null {
  return date?.value === UNKNOWN_DATE.value ? null : date;
}

function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** Makes a name one line, without the characters that XML forbids even as entities. */
function toPrintable(name: string): string {
  return name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
