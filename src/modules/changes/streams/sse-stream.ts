import { Readable } from 'node:stream';
import { toProblemBody } from '../../../core/api/problems/problem-body.js';
import type { FeedSubscription } from './feed-subscriptions.service.js';

/** Well under the minute after which proxies commonly drop an idle connection. */
const HEARTBEAT_MS = 15_000;

/** A feed as server-sent events. The next item is read only when the buffer has room. */
export class SseStream extends Readable {
  private readonly heartbeat = setInterval(() => this.sendHeartbeat(), HEARTBEAT_MS).unref();
  private finished = false;

  /** `start` is the cursor from which a client resumes if it has received no item yet. */
  constructor(
    private readonly subscription: FeedSubscription,
    start?: string,
  ) {
    super();
    // The reply's headers are sent only with its first bytes.
    this.push(start === undefined ? ':\n\n' : `id: ${start}\n\n`);
  }

  /** Ends the stream cleanly. If an error was the cause, the client gets it on reconnecting. */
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
    // Unlike `push`, `unshift` does not trigger another `_read` while an item is awaited.
    if (this.readableLength === 0) this.unshift(':\n\n');
  }

  private release(): void {
    this.finished = true;
    clearInterval(this.heartbeat);
    void this.subscription.return();
  }
}
