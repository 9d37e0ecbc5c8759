import { Mutex } from 'es-toolkit';
import type { Config } from '../platform/config.js';
import type { Started } from '../start.js';
import { withOwnGraphqlTypes } from './with-own-graphql-types.js';
import { withoutStartupLogs } from './without-startup-logs.js';

/** A start borrows state that the whole process shares, so two may not overlap. */
const oneAtATime = new Mutex();

/** Starts the service in a process that is another app's. */
export async function startInHost(config: Config, rulesets?: readonly unknown[]): Promise<Started> {
  await oneAtATime.acquire();
  try {
    return await withOwnGraphqlTypes(async () => {
      // Loading the service declares its GraphQL types, so nothing in this folder loads it sooner.
      const { start } = await import('../start.js');
      return withoutStartupLogs(() => start(config, rulesets));
    });
  } finally {
    oneAtATime.release();
  }
}
