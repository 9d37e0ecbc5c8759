import { setImmediate } from 'node:timers/promises';

/** Another campaign's write waits this long for each of its dozen queries. */
const TURN_MS = 4;
/** Most steps take less time than reading the clock does. */
const STEPS_UNTIMED = 16;
let steps = 0;
let turnEnds = 0;

/** Await it at each step of a loop that may be long, so that other requests get their turn. */
export function yieldToEventLoop(): Promise<void> | undefined {
  steps = (steps + 1) % STEPS_UNTIMED;
  return steps === 0 && performance.now() > turnEnds ? giveWay() : undefined;
}

async function giveWay(): Promise<void> {
  await setImmediate();
  turnEnds = performance.now() + TURN_MS;
}

/** `map`, for a list that may be long. */
export async function mapYielding<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item));
    await yieldToEventLoop();
  }
  return results;
}
