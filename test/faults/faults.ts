import { setTimeout } from 'node:timers/promises';
import { until } from '../support/waiting.js';
import type { ServiceInstance } from './instance.js';
import type { PostgresServer } from './postgres.js';
import type { SeededRandom } from './random.js';
import type { Attempt, RetryingClient } from './traffic.js';

const HANG_UPS = 5;

export interface FaultContext {
  postgres: PostgresServer;
  instances: readonly ServiceInstance[];
  http: RetryingClient;
  random: SeededRandom;
}

/** Causes a failure and recovers from it. Returns the requests that were in flight at the time. */
type Fault = (context: FaultContext) => Promise<Attempt[]>;

export const FAULTS = {
  'instance killed': async (context) => {
    const instance = context.random.pick(context.instances);
    const interrupted = await waitForWritesInFlight(context, instance);
    await instance.kill();
    await instance.start(context.postgres.url);
    return interrupted;
  },
  'database restarted': (context) => restart(context, 'fast'),
  'database crashed': (context) => restart(context, 'immediate'),
  'connections terminated': async (context) => {
    const client = await context.postgres.connect();
    const interrupted = await waitForWritesInFlight(context);
    await client.query(`
      SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`);
    await client.end();
    return interrupted;
  },
  'clients hung up': async (context) => {
    const interrupted = [];
    for (let n = 0; n < HANG_UPS; n++) {
      interrupted.push(...(await waitForWritesInFlight(context)));
      for (const { kind, hangUp } of context.http.inFlight) if (kind !== 'read') hangUp();
      await setTimeout(context.random.between(100, 300));
    }
    return interrupted;
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

async function restart(context: FaultContext, mode: 'fast' | 'immediate') {
  const interrupted = await waitForWritesInFlight(context);
  await context.postgres.stop(mode);
  await setTimeout(context.random.between(0, 1000));
  await context.postgres.start();
  return interrupted;
}

/** Waits until writes are in flight, and returns them. */
function waitForWritesInFlight({ http, random }: FaultContext, on?: ServiceInstance) {
  const delay = random.between(0, 50);
  return until('a write to interrupt', async () => {
    await setTimeout(delay);
    const writes = [...http.inFlight].filter(
      ({ kind, instance }) => kind === 'write' && instance === (on ?? instance),
    );
    return writes.length > 0 ? writes : undefined;
  });
}
