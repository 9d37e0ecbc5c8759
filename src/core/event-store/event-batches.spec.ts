import { BATCH_BYTES, BATCH_SIZE, toEventBatches } from './event-batches.js';

async function batchLengths(count: number, text: string) {
  const events = Array.from({ length: count }, () => ({ data: { text } }));
  const lengths = [];
  for await (const batch of toEventBatches(events)) lengths.push(batch.length);
  return lengths;
}

describe('toEventBatches', () => {
  it('fills each batch of small events, and gives no empty one', async () => {
    expect(await batchLengths(BATCH_SIZE + 1, '')).toEqual([BATCH_SIZE, 1]);
    expect(await batchLengths(BATCH_SIZE, '')).toEqual([BATCH_SIZE]);
  });

  it('ends a batch of large events early', async () => {
    expect(await batchLengths(3, 'x'.repeat(BATCH_BYTES / 2))).toEqual([2, 1]);
  });
});
