import { sortBy } from 'es-toolkit';
import type { Schemas } from '../../api/types';
import { toLifeBar, type LifeBar } from './life-bar';
import { marksOfHit, marksOfLife, marksOfStoryEvent, type Mark } from './marks';

export interface ChartSource {
  lives: readonly Schemas['Life'][];
  storyEvents: readonly Schemas['StoryEvent'][];
  hits: readonly Schemas['Hit'][];
}

export interface ChartFilter {
  type?: string;
  from?: number;
  to?: number;
  /** Whether only what is among the hits is marked. */
  onlyHits: boolean;
}

export interface LifeRow {
  life: Schemas['Life'];
  bar: LifeBar | null;
  /** In order of date. */
  marks: Mark[];
}

export interface Chart {
  rows: LifeRow[];
  /** The index in `rows` of each character. */
  indexes: ReadonlyMap<string, number>;
  events: Mark[];
  /** The years that it covers. */
  from: number;
  to: number;
}

const MIN_YEARS = 1;
const MARGIN = 0.04;

/** Puts lives in the order in which they begin, each with its marks. */
export function toChart(source: ChartSource, filter: ChartFilter, present: number): Chart {
  const { type, from = -Infinity, to = Infinity, onlyHits } = filter;
  const own = [
    ...source.lives.flatMap(marksOfLife),
    ...source.storyEvents.flatMap(marksOfStoryEvent),
  ];
  const [ownIds, hitIds] = [
    new Set(own.map(({ id }) => id)),
    new Set(source.hits.map(({ id }) => id)),
  ];
  const others = source.hits.filter(({ id }) => !ownIds.has(id)).flatMap(marksOfHit);
  const byOwner = new Map<string | null, Mark[]>();
  for (const mark of [...own, ...others].sort((a, b) => a.year - b.year)) {
    const marks = byOwner.get(mark.owner) ?? [];
    byOwner.set(mark.owner, marks);
    marks.push(mark);
  }
  const isWanted = (mark: Mark): boolean =>
    (type ?? mark.type) === mark.type &&
    (!onlyHits || hitIds.has(mark.id)) &&
    from <= mark.year &&
    mark.year <= to;

  const all = source.lives.map((life): LifeRow => {
    const marks = byOwner.get(life.character.id) ?? [];
    const seen = marks.filter(({ shape }) => shape !== 'death').map(({ year }) => year);
    return { life, bar: toLifeBar(life, seen, present), marks: marks.filter(isWanted) };
  });
  const isWithin = (bar: LifeBar | null): boolean =>
    bar
      ? (bar.earliest ?? bar.start) <= to && (bar.latest ?? bar.end) >= from
      : from === -Infinity && to === Infinity;
  const rows = sortBy(
    all.filter(({ bar, marks }) => marks.length > 0 || (!type && isWithin(bar))),
    [({ bar }) => bar?.start ?? Infinity],
  );

  const events = byOwner.get(null)?.filter(isWanted) ?? [];
  const years = [
    ...rows.flatMap(({ bar }) => (bar ? [bar.earliest ?? bar.start, bar.latest ?? bar.end] : [])),
    ...events.flatMap(({ year, until }) => [year, until ?? year]),
  ].sort((a, b) => a - b);
  const first = filter.from ?? years[0] ?? present;
  const last = Math.max(filter.to ?? years.at(-1) ?? present, first + MIN_YEARS);
  const margin = (last - first) * MARGIN;
  const indexes = new Map(rows.map(({ life }, index) => [life.character.id, index]));
  return { rows, indexes, events, from: first - margin, to: last + margin };
}

export interface Cluster {
  x: number;
  marks: [Mark, ...Mark[]];
}

/** Joins marks that would overlap, and drops those out of view, so a row costs no more than its width. */
export function toClusters(
  marks: readonly Mark[],
  xOf: (year: number) => number,
  width: number,
): Cluster[] {
  const gap = 9;
  const clusters: Cluster[] = [];
  for (const mark of marks) {
    const x = xOf(mark.year);
    if (x > width + gap) break;
    if (xOf(mark.until ?? mark.year) < -gap) continue;
    const last = clusters.at(-1);
    if (last && x - last.x < gap) last.marks.push(mark);
    else clusters.push({ x, marks: [mark] });
  }
  return clusters;
}
