import { setImmediate } from 'node:timers/promises';
import { jest } from '@jest/globals';
import type { FeedMessage } from '../change.dto.js';
import type { FeedSubscription } from './feed-subscriptions.service.js';
import { SseStream } from './sse-stream.js';

const ITEM: FeedMessage = { type: 'place', id: 'id', slug: 'paris', op: 'upsert', cursor: 'here' };

function subscribe(next: FeedSubscription['next']) {
  const stop = jest.fn(() => Promise.resolve({ done: true as const, value: undefined }));
  const feed: FeedSubscription = { [Symbol.asyncIterator]: () => feed, next, return: stop };
  return { feed, stop };
}

afterEach(() => jest.useRealTimers());

it('stops taking items from an endless feed when nobody reads, and unsubscribes when closed', async () => {
  const { feed, stop } = subscribe(() => Promise.resolve({ value: ITEM }));
  const stream = new SseStream(feed).on('readable', () => undefined);

  await setImmediate();

  expect(stream.readableLength).toBeGreaterThanOrEqual(stream.readableHighWaterMark);
  expect(stream.readableLength).toBeLessThan(stream.readableHighWaterMark + 100);
  stream.destroy();
  expect(stop).toHaveBeenCalled();
});

it('sends a comment every 15 seconds while it waits for one item', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const next = jest.fn<FeedSubscription['next']>(() => new Promise(() => undefined));
  let text = '';
  const stream = new SseStream(subscribe(next).feed, 'start').on(
    'data',
    (chunk) => (text += String(chunk)),
  );

  await jest.advanceTimersByTimeAsync(30_000);

  expect(text).toBe('id: start\n\n:\n\n:\n\n');
  expect(next).toHaveBeenCalledTimes(1);
  stream.destroy();
});
