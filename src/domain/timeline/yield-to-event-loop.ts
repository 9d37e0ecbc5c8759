import { setImmediate } from 'node:timers/promises';

/** How long a loop may block. Another campaign's write waits this long for each of its queries. */
const TURN_MS = 4;
/** Most steps take less time than reading the clock does. */
const STEPS_UNTIMED = 16;
let steps = 0;
let turnEnds = 0;

/** Await this at each step of a long loop, so that other requests are served. */
export function yieldToEventLoop(): Promise<void> | undefined {
  steps = (steps + 1) % STEPS_UNTIMED;
  return steps === 0 && performance.now() > turnEnds ? yieldNow() : undefined;
}

async function yieldNow(): Promise<void> {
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
