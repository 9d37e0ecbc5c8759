import type { PlacedDeed } from '../deed.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { cycleConflict } from './conflicts.js';
import type { DeedGraph } from './deed-graph.js';

/** Sorts the changed deeds so that each comes after all that it must follow. Throws on a cycle. */
export async function sortTopologically(
  graph: DeedGraph,
  changed: ReadonlySet<string>,
): Promise<string[]> {
  const region = await regionOf(graph, changed);
  const later = new Map<string, string[]>();
  const waiting = new Map([...region].map((id) => [id, new Set<string>()]));
  for (const id of region) {
    await yieldToEventLoop();
    const followers = graph.neighbours(graph.get(id), 'later').map((deed) => deed.id);
    later.set(id, followers);
    for (const follower of followers) waiting.get(follower)?.add(id);
  }

  const sorted = [...region].filter((id) => waiting.get(id)?.size === 0);
  for (const id of sorted) {
    await yieldToEventLoop();
    waiting.delete(id);
    for (const follower of later.get(id) ?? []) {
      const awaited = waiting.get(follower);
      if (awaited?.delete(id) && awaited.size === 0) sorted.push(follower);
    }
  }
  const cycle = findCycle(waiting).map((id) => graph.get(id));
  if (cycle.length > 0) throw cycleConflict(graph, cycle);
  return sorted.filter((id) => changed.has(id));
}

// A new cycle runs through a changed deed, and returns to it through deeds that are already in
// order. So no deed that is placed after the last predecessor of a changed deed can be on it.
async function regionOf(graph: DeedGraph, changed: ReadonlySet<string>): Promise<Set<string>> {
  let wave = [...changed].map((id) => graph.get(id));
  const followed: PlacedDeed[] = [];
  for (const deed of wave) {
    await yieldToEventLoop();
    if (graph.neighbours(deed, 'later').length > 0) followed.push(deed);
  }
  await graph.load(followed, ['earlier'], true);
  let bound = '';
  for (const deed of followed) {
    await yieldToEventLoop();
    for (const { id, position } of graph.neighbours(deed, 'earlier')) {
      if (!changed.has(id) && position > bound) bound = position;
    }
  }

  const region = new Set(changed);
  while (wave.length > 0) {
    await graph.load(wave, ['later']);
    const next: PlacedDeed[] = [];
    for (const from of wave) {
      await yieldToEventLoop();
      for (const deed of graph.neighbours(from, 'later')) {
        if (region.has(deed.id) || deed.position > bound) continue;
        region.add(deed.id);
        next.push(deed);
      }
    }
    wave = next;
  }
  return region;
}

// Every remaining deed waits for another, so walking backwards must reach a deed twice.
function findCycle(waiting: ReadonlyMap<string, ReadonlySet<string>>): string[] {
  const walked = new Set<string>();
  let [id] = waiting.keys();
  while (id !== undefined && !walked.has(id)) {
    walked.add(id);
    [id] = waiting.get(id) ?? [];
  }
  const path = [...walked];
  return path.slice(path.findIndex((step) => step === id)).reverse();
}
