/** How many events are read or stored in one statement. */
export const BATCH_SIZE = 500;
/** A batch ends early at this size, since an event can hold an image or a long text. */
export const BATCH_BYTES = 8_388_608;

/** Divides a stream of events into batches, so that only one is in memory at a time. */
export async function* toEventBatches<Event extends { readonly data: object }>(
  events: AsyncIterable<Event> | Iterable<Event>,
): AsyncGenerator<Event[]> {
  let batch: Event[] = [];
  let bytes = 0;
  for await (const event of events) {
    batch.push(event);
    bytes += Buffer.byteLength(JSON.stringify(event.data));
    if (batch.length < BATCH_SIZE && bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}
