import { setTimeout } from 'node:timers/promises';

/** Only so that a run which is stuck ends. A slow machine stays well inside it. */
export const PATIENCE_MS = 300_000;

/** Asks until the answer is truthy, and gives that answer. */
export async function until<Answer>(what: string, ask: () => Answer | Promise<Answer>) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(20);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
