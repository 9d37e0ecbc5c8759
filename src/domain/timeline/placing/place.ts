import { isDeepStrictEqual } from 'node:util';
import { peopleOf } from '../../rules/facts.js';
import { spanOf, type PlacedDeed } from '../deed.js';
import { TimelineConflict } from '../timeline-edit.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { datesConflict } from './conflicts.js';
import type { DeedGraph } from './deed-graph.js';
import { holds, LATEST, POINT, POSITION, opposite, runPass, type Pass } from './passes.js';
import { byPosition } from './position.js';
import { sortTopologically } from './topological-sort.js';

/** Whether a pass must recompute a deed that the edit did not itself change. */
type StaleTest = (now: PlacedDeed, was: PlacedDeed) => boolean;

/** Applies an edit to the graph, and places every affected deed again. */
export async function place(
  graph: DeedGraph,
  written: readonly PlacedDeed[],
  retracted: readonly string[],
): Promise<void> {
  const restructured = written.filter((deed) => !sameConstraints(deed, graph.original(deed.id)));
  const withdrawn = [...restructured.map(({ id }) => id), ...retracted].flatMap(
    (id) => graph.original(id) ?? [],
  );
  await graph.load([...withdrawn, ...restructured], ['earlier', 'later']);
  const released = (pass: Pass): Set<string> => heldBy(graph, withdrawn, pass);
  const [latest, point, position] = [released(LATEST), released(POINT), released(POSITION)];

  for (const id of retracted) graph.remove(id);
  for (const deed of written) {
    graph.put(deed);
    await yieldToEventLoop();
  }
  assertNoneOrphaned(graph, new Set(retracted));

  const changed = new Set(restructured.map(({ id }) => id));
  const sorted = await sortTopologically(graph, changed);
  const run = (pass: Pass, isStale: StaleTest): Promise<void> => {
    const others = graph.all().filter((deed) => {
      const original = graph.original(deed.id);
      return original && !changed.has(deed.id) && isStale(deed, original);
    });
    const stale = [...others.sort(byPosition).map(({ id }) => id), ...sorted];
    return runPass(graph, pass, stale, changed);
  };

  await run(LATEST, ({ id }) => latest.has(id));
  await run(POINT, (now, was) => point.has(now.id) || POINT.own(now) !== POINT.own(was));
  const misfits = graph.all().filter((deed) => deed.point > deed.latest);
  const misfit = misfits.find(({ id }) => changed.has(id)) ?? misfits[0];
  if (misfit) throw await datesConflict(graph, misfit);
  await run(POSITION, (now, was) => position.has(now.id) || now.point !== was.point);
}

function sameConstraints(deed: PlacedDeed, original: PlacedDeed | undefined): boolean {
  const constraints = (of: PlacedDeed): unknown => [
    spanOf(of),
    of.notBefore === null ? null : of.date.start,
    peopleOf(of.facts),
    of.after,
    of.dies,
    of.games,
  ];
  return original !== undefined && isDeepStrictEqual(constraints(deed), constraints(original));
}

/** The neighbours whose value in this pass came from one of these deeds. */
function heldBy(graph: DeedGraph, deeds: readonly PlacedDeed[], pass: Pass): Set<string> {
  const held = deeds.flatMap((deed) =>
    graph.neighbours(deed, opposite(pass.from)).filter((other) => holds(pass, deed, other)),
  );
  return new Set(held.map(({ id }) => id));
}

function assertNoneOrphaned(graph: DeedGraph, retracted: ReadonlySet<string>): void {
  const lostGathering = [...retracted].some((id) => graph.original(id)?.facts.kind === 'gathering');
  const orphans = graph
    .all()
    .filter(
      ({ after, facts }) => retracted.has(after ?? '') || (lostGathering && facts.kind === 'prize'),
    );
  if (orphans.length === 0) return;
  const names = orphans.map((deed) => graph.describe(deed)).join(', ');
  throw new TimelineConflict(`Amend or retract what follows from it first: ${names}.`, orphans);
}
