import { setTimeout } from 'node:timers/promises';

/** Only ends a test that is stuck, so the limit is far above what a slow machine needs. */
export const WAIT_TIMEOUT_MS = 300_000;

/** Polls `ask` until its result is truthy, and returns the result. */
export async function until<Answer>(
  what: string,
  ask: () => Answer | Promise<Answer>,
  timeoutMs = WAIT_TIMEOUT_MS,
) {
  const deadline = performance.now() + timeoutMs;
  while (performance.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(20);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Like `until`, but names the condition by its source, and gives up before Jest's timeout. */
export const eventually = <Answer>(ask: () => Answer | Promise<Answer>) =>
  until(`${ask.toString()} to be true`, ask, 60_000);
