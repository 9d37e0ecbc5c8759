import type { EntityManager } from 'typeorm';

const INTERVAL_MS = 1000;

/**
 * Sends an empty statement every second while `work` runs. The server ends a transaction that stays
 * idle, and a large import can compute for minutes between two statements.
 */
export async function withHeartbeat<Result>(
  manager: EntityManager,
  work: () => Promise<Result>,
): Promise<Result> {
  let beat: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // An empty statement is accepted in any state. If the connection is lost, `work` finds out.
    beat ??= manager.query('-- heartbeat').then(
      () => (beat = undefined),
      () => {},
    );
  }, INTERVAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await beat;
  }
}
