import { setImmediate } from 'node:timers/promises';

const STEPS_AT_ONCE = 500;
let steps = 0;

/** Await it at each step of a loop that may be long, so that other requests get their turn. */
export function pace(): Promise<void> | undefined {
  steps = (steps + 1) % STEPS_AT_ONCE;
  return steps === 0 ? setImmediate() : undefined;
}
