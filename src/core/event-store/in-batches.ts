import { setImmediate } from 'node:timers/promises';

const BATCH_SIZE = 500;

/** Splits events into batches that fit one statement, and lets other requests run in between. */
export async function* inBatches<Event>(events: Iterable<Event>): AsyncGenerator<Event[]> {
  let batch: Event[] = [];
  for (const event of events) {
    if (batch.push(event) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
    // The embedded database answers without ever returning to the event loop.
    await setImmediate();
  }
  if (batch.length > 0) yield batch;
}
