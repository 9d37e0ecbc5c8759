import { Readable } from 'node:stream';
import { toProblemBody } from '../../../core/api/problems/problem-body.js';
import type { FeedSubscription } from './feed-subscriptions.service.js';

/** Well inside the minute after which proxies commonly drop a silent reply. */
const HEARTBEAT_MS = 15_000;

/** A feed as server-sent events. It takes an item only when there is room for one. */
export class SseStream extends Readable {
  private readonly heartbeat = setInterval(() => this.sendHeartbeat(), HEARTBEAT_MS).unref();
  private finished = false;

  /** `start` is what a client that has had no message yet should resume from. */
  constructor(
    private readonly subscription: FeedSubscription,
    start?: string,
  ) {
    super();
    // The headers go out with the first bytes.
    this.push(start === undefined ? ':\n\n' : `id: ${start}\n\n`);
  }

  /** Ends it cleanly. The client's next request is told why, if there is a reason. */
  finish(): void {
    if (!this.finished) this.push(null);
    this.release();
  }

  override _read(): void {
    this.subscription.next().then(
      ({ value }) => {
        if (!value || this.finished) return this.finish();
        const { cursor, ...item } = value;
        this.push(`id: ${cursor}\ndata: ${JSON.stringify(item)}\n\n`);
      },
      (error: unknown) => {
        if (!this.finished) this.push(`: ${toProblemBody(error).code}\n\n`);
        this.finish();
      },
    );
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.release();
    done(error);
  }

  private sendHeartbeat(): void {
    // Unlike a push, this does not ask for another item while one is awaited.
    if (this.readableLength === 0) this.unshift(':\n\n');
  }

  private release(): void {
    this.finished = true;
    clearInterval(this.heartbeat);
    void this.subscription.return();
  }
}
