import { CommandError } from '../../cli/exit-codes.js';
import { ServiceRefusal } from '../service-client/service-error.js';
import type { Source } from './campaign-page-client.js';
import { say } from './sync-report.js';
import { Outage, pause } from './timeouts.js';

const POLL_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 30;

/** Publishes now and after each change, until it is interrupted or refused for good. */
export async function watch(
  source: Source,
  signal: AbortSignal,
  publish: () => Promise<unknown>,
): Promise<never> {
  let failures = 0;
  let announced = false;
  for (;;) {
    try {
      // Taken first, so that a write in the midst of publishing is not missed.
      const cursor = await source.feedEnd();
      await publish();
      if (!announced || failures > 0) say('log', 'Watching for changes. Ctrl-C stops it.');
      [announced, failures] = [true, 0];
      do await pause(POLL_SECONDS, signal);
      while (!(await source.changedSince(cursor)));
    } catch (error) {
      if (!mayPass(error)) throw error;
      const seconds = Math.min(2 ** failures++, LONGEST_WAIT_SECONDS);
      say('error', `${error.message} Trying again in ${seconds} s.`);
      await pause(seconds, signal);
    }
  }
}

function mayPass(error: unknown): error is CommandError {
  if (error instanceof ServiceRefusal)
    return error.problem.status === 429 || error.problem.status >= 500;
  return error instanceof Outage || (error instanceof CommandError && error.outcome === 'service');
}
