import { setTimeout } from 'node:timers/promises';

/** Only ends a test that is stuck, so the limit is far above what a slow machine needs. */
export const WAIT_TIMEOUT_MS = 300_000;

/** Polls `ask` until its result is truthy, and returns the result. */
export async function until<Answer>(what: string, ask: () => Answer | Promise<Answer>) {
  const deadline = performance.now() + WAIT_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(20);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
