import { CommandError } from '../../platform/command-error.js';
import { ServiceError } from '../service-client/service-error.js';
import type { CampaignPageClient } from './campaign-page-client.js';
import type { PrintLine } from './sync-report.js';
import { TransientError, pause } from './timeouts.js';

const POLL_SECONDS = 1;
const MAX_BACKOFF_SECONDS = 30;

/** Publishes now and after each change, until an interrupt or a permanent error. */
export async function watchChanges(
  source: CampaignPageClient,
  signal: AbortSignal,
  print: PrintLine,
  publish: () => Promise<unknown>,
): Promise<never> {
  let failures = 0;
  let announced = false;
  for (;;) {
    try {
      // Read the cursor first, so that a write made while publishing is not missed.
      const cursor = await source.latestCursor();
      await publish();
      if (!announced || failures > 0) print('log', 'Watching for changes. Ctrl-C stops it.');
      [announced, failures] = [true, 0];
      do await pause(POLL_SECONDS, signal);
      while (!(await source.changedSince(cursor)));
    } catch (error) {
      if (!isTransient(error)) throw error;
      const seconds = Math.min(2 ** failures++, MAX_BACKOFF_SECONDS);
      print('error', `${error.message} Trying again in ${seconds} s.`);
      await pause(seconds, signal);
    }
  }
}

function isTransient(error: unknown): error is CommandError {
  if (error instanceof ServiceError)
    return error.problem.status === 429 || error.problem.status >= 500;
  return (
    error instanceof TransientError ||
    (error instanceof CommandError && error.outcome === 'service')
  );
}
