import { momentOf } from '../../domain/dates/calendar.js';
import { unitAt } from '../../domain/dates/period.js';
import { UNKNOWN_DATE, type StoryDate } from '../../domain/dates/story-date.js';
import { periodLabel } from '../../domain/dates/write-label.js';
import type { LineageTie } from '../../modules/lineage/lineage-options.js';
import { foldOf, type Person, type Picture } from './picture.js';

export type Look = 'living' | 'dead' | 'folded';

export interface Box {
  readonly key: string;
  readonly look: Look;
  readonly name: string;
  readonly detail: string;
  readonly depth: number;
  readonly person?: Person;
}

export interface Line {
  readonly near: Box;
  readonly far: Box;
  readonly label: string;
}

/** What every format draws, in words. It holds no id, so that equal lineages draw alike. */
export interface Diagram {
  readonly title: string;
  readonly summary: string;
  /** The root comes first. */
  readonly boxes: readonly Box[];
  readonly lines: readonly Line[];
  /** What an arrow means: it goes the way of the Quickening, or of the teaching. */
  readonly arrow: string;
  readonly pointsToRoot: boolean;
  readonly isTree: boolean;
  /** Generations are columns and not rows, which keeps a broad lineage narrow. */
  readonly sideways: boolean;
}

const WORDING: Record<LineageTie, { title: string; arrow: string; pointsToRoot: boolean }> = {
  carries: { title: 'Quickenings carried by', arrow: 'Quickening passed to', pointsToRoot: true },
  'carried-by': { title: 'Heirs of', arrow: 'Quickening passed to', pointsToRoot: false },
  'taught-by': { title: 'Teachers of', arrow: 'Taught', pointsToRoot: true },
  taught: { title: 'Pupils of', arrow: 'Taught', pointsToRoot: false },
};

export function diagramOf(picture: Picture): Diagram {
  const boxes = picture.people.map(boxOf);
  const lines: Line[] = picture.links.flatMap((link) => {
    const [near, far] = [boxes[link.near], boxes[link.far]];
    return near && far ? { near, far, label: known(link.date)?.label ?? '' } : [];
  });
  for (const near of [...boxes]) {
    if (!near.person?.more) continue;
    const name = `and ${foldOf(picture, near.person)}`;
    const depth = near.depth + 1;
    const far: Box = { key: `${near.key}more`, look: 'folded', name, detail: '', depth };
    boxes.push(far);
    lines.push({ near, far, label: '' });
  }
  const { title, ...arrows } = WORDING[picture.tie];
  const parents = new Set(lines.map(({ near }) => near));
  const breadth = boxes.length - parents.size;
  const generations = Math.max(...boxes.map(({ depth }) => depth)) + 1;
  return {
    title: `${title} ${printable(picture.people[0].name)}`,
    summary: summaryOf(picture),
    boxes,
    lines,
    ...arrows,
    isTree: lines.length < boxes.length,
    sideways: breadth > Math.max(4, generations * 1.5),
  };
}

function boxOf(person: Person, index: number): Box {
  const { status, depth } = person;
  const isDead = status !== 'alive' && status !== 'unborn';
  const [born, died] = [yearOf(person.born), yearOf(person.died)];
  const end = isDead ? `† ${died ?? 'date unknown'}` : status === 'unborn' && 'not yet born';
  const detail = [born && `born ${born}`, end].filter(Boolean).join(' · ');
  const name = printable(person.name);
  return { key: `p${index}`, look: isDead ? 'dead' : 'living', name, detail, depth, person };
}

function summaryOf({ people, total, moreLinks, asOf, countUpTo }: Picture): string {
  const shown = people.length - 1;
  const bound = people.some(({ more }) => more === countUpTo) ? 'At least ' : '';
  return [
    total === 0 ? 'Nobody known' : `${bound}${counted(total)} ${total === 1 ? 'person' : 'people'}`,
    shown < total && `${shown} shown`,
    moreLinks > 0 && `${counted(moreLinks)} of the links between them left out`,
    asOf && `as of ${asOf.label}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A span of several years keeps its own label. */
function yearOf(stated: StoryDate | null): string | null {
  const date = known(stated);
  if (!date) return null;
  const start = momentOf(date.start);
  if (start.year !== momentOf(date.end).year) return date.label;
  return `${date.approximate ? 'c. ' : ''}${periodLabel(unitAt('year', start))}`;
}

function known(date: StoryDate | null): StoryDate | null {
  return date?.value === UNKNOWN_DATE.value ? null : date;
}

function counted(count: number): string {
  return count.toLocaleString('en');
}

/** One line, with nothing that XML forbids even as an entity. */
function printable(name: string): string {
  return name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
