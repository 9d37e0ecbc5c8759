import type { EntityManager } from 'typeorm';

const INTERVAL_MS = 1000;

/**
 * The server ends a transaction that falls silent, taking its instance for hung. A large import
 * computes for minutes between two statements, so an instance that is alive keeps saying so.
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
