import { uniq } from 'es-toolkit';
import { beginningOf, spanOf, type PlacedDeed } from '../deed.js';
import { mention } from '../mention.js';
import { TimelineConflict } from '../timeline-edit.js';
import type { Direction, DeedGraph } from './deed-graph.js';

const MAX_NAMED = 20;

export function cycleConflict(graph: DeedGraph, cycle: readonly PlacedDeed[]): TimelineConflict {
  const deathOf = new Map<string, PlacedDeed>();
  for (const deed of cycle) {
    for (const character of deed.dies) {
      const other = deathOf.get(character);
      deathOf.set(character, deed);
      if (!other) continue;
      const both = `${graph.describe(other)} and ${graph.describe(deed)}`;
      const message = `Nobody dies twice, and ${mention(character)} would die in both ${both}.`;
      return new TimelineConflict(message, [other, deed]);
    }
  }
  const firstDeaths = cycle.filter(({ facts }) => facts.kind === 'first-death');
  if (firstDeaths.length === 2 && new Set(firstDeaths.map(beginningOf)).size === 1) {
    const both = firstDeaths.map((deed) => graph.describe(deed)).join(' and ');
    const message = `There is one First Death: ${both} cannot both stand.`;
    return new TimelineConflict(message, firstDeaths);
  }
  const shown = cycle.slice(0, MAX_NAMED);
  const chain = shown.map((deed) => graph.describe(deed)).join(' must come before ');
  const rest = cycle.length > shown.length ? `, then ${cycle.length - shown.length} more` : '';
  return new TimelineConflict(`No order fits: ${chain}${rest}, and that before the first.`, shown);
}

/** For a deed whose point is past its latest: names the two dates that cannot both hold. */
export async function datesConflict(graph: DeedGraph, deed: PlacedDeed): Promise<TimelineConflict> {
  const first = await trace(graph, deed, 'earlier', 'point');
  const last = await trace(graph, deed, 'later', 'latest');
  const through = deed === first || deed === last ? '' : `, by way of ${graph.describe(deed)}`;
  const order = `${graph.describe(first)} would have to come before ${graph.describe(last)}`;
  return new TimelineConflict(`No order fits: ${order}${through}.`, uniq([first, deed, last]));
}

// Follows a bound back to the deed whose own date set it.
async function trace(
  graph: DeedGraph,
  from: PlacedDeed,
  direction: Direction,
  field: 'point' | 'latest',
): Promise<PlacedDeed> {
  for (let deed = from; ;) {
    if (field === 'latest' && deed.latest === spanOf(deed).limit) return deed;
    await graph.load([deed], [direction]);
    const next = graph.neighbours(deed, direction).find((other) => other[field] === from[field]);
    if (!next) return deed;
    deed = next;
  }
}

/** A deed with no date happens now, so it cannot be placed ahead of any deed of the present. */
export async function assertFollowsPresent(graph: DeedGraph, id: string): Promise<void> {
  const undated = graph.get(id);
  const { start, end } = undated.date;
  const reached = new Set([undated]);
  for (const deed of reached) {
    const was = graph.original(deed.id)?.point;
    if (deed !== undated && was !== undefined && was >= start && was <= end) {
      const order = `${graph.describe(undated)} would have to come before ${graph.describe(deed)}`;
      const why = 'A deed with no date follows all that has happened in the present';
      throw new TimelineConflict(`${why}, but ${order}.`, [undated, deed]);
    }
    await graph.load([deed], ['later']);
    for (const next of graph.neighbours(deed, 'later')) if (next.point <= end) reached.add(next);
  }
}
