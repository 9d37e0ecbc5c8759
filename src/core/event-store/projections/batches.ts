import { setImmediate } from 'node:timers/promises';

const EVENTS_AT_ONCE = 500;

/** Cuts events into runs that one statement can hold, and lets other requests in between them. */
export async function* inBatches<Event>(events: Iterable<Event>): AsyncGenerator<Event[]> {
  let batch: Event[] = [];
  for (const event of events) {
    if (batch.push(event) < EVENTS_AT_ONCE) continue;
    yield batch;
    batch = [];
    // The embedded database answers without ever returning to the event loop.
    await setImmediate();
  }
  if (batch.length > 0) yield batch;
}
