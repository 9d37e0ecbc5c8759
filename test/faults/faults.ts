import { setTimeout } from 'node:timers/promises';
import type { Chance } from './random.js';
import type { Instance } from './instance.js';
import type { Postgres } from './postgres.js';
import type { Attempt, Traffic } from './traffic.js';
import { until } from '../support/waiting.js';

const HANG_UPS = 5;

export interface Scene {
  postgres: Postgres;
  instances: readonly Instance[];
  traffic: Traffic;
  chance: Chance;
}

/** Causes a failure and recovers from it. Returns the requests that were in flight at the time. */
type Fault = (scene: Scene) => Promise<Attempt[]>;

export const FAULTS = {
  'instance killed': async (scene) => {
    const instance = scene.chance.pick(scene.instances);
    const exposed = await amidWrites(scene, instance);
    await instance.kill();
    await instance.start(scene.postgres.url);
    return exposed;
  },
  'database restarted': (scene) => restart(scene, 'fast'),
  'database crashed': (scene) => restart(scene, 'immediate'),
  'connections terminated': async (scene) => {
    const client = await scene.postgres.connect();
    const exposed = await amidWrites(scene);
    await client.query(`
      SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`);
    await client.end();
    return exposed;
  },
  'clients hung up': async (scene) => {
    const exposed = [];
    for (let n = 0; n < HANG_UPS; n++) {
      exposed.push(...(await amidWrites(scene)));
      for (const { kind, hangUp } of scene.traffic.open) if (kind !== 'read') hangUp();
      await setTimeout(scene.chance.between(100, 300));
    }
    return exposed;
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

async function restart(scene: Scene, mode: 'fast' | 'immediate') {
  const exposed = await amidWrites(scene);
  await scene.postgres.stop(mode);
  await setTimeout(scene.chance.between(0, 1000));
  await scene.postgres.start();
  return exposed;
}

/** Waits until writes are in flight, and returns them. */
function amidWrites({ traffic, chance }: Scene, on?: Instance) {
  const delay = chance.between(0, 50);
  return until('a write to interrupt', async () => {
    await setTimeout(delay);
    const writes = [...traffic.open].filter(
      ({ kind, instance }) => kind === 'write' && instance === (on ?? instance),
    );
    return writes.length > 0 ? writes : undefined;
  });
}
