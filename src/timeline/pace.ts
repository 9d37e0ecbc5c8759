import { setImmediate } from 'node:timers/promises';

const TURN_MS = 20;
/** Most steps take less time than reading the clock does, and most writes have fewer than this. */
const STEPS_UNTIMED = 64;
let steps = 0;
let turnEnds = 0;

/** Await it at each step of a loop that may be long, so that other requests get their turn. */
export function pace(): Promise<void> | undefined {
  steps = (steps + 1) % STEPS_UNTIMED;
  return steps === 0 && performance.now() > turnEnds ? giveWay() : undefined;
}

async function giveWay(): Promise<void> {
  await setImmediate();
  turnEnds = performance.now() + TURN_MS;
}

/** `map`, for a list that may be long. */
export async function pacedMap<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item));
    await pace();
  }
  return results;
}
