import { Readable } from 'node:stream';
import { toProblemBody } from '../../../core/api/problems/problem-body.js';
import type { Following } from './feed-subscriptions.service.js';

/** Well inside the minute after which proxies commonly drop a silent reply. */
const HEARTBEAT_MS = 15_000;

/** A feed as server-sent events. It takes an item only when there is room for one. */
export class EventStream extends Readable {
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private over = false;

  /** `start` is what a client that has had no message yet should resume from. */
  constructor(
    private readonly following: Following,
    start?: string,
  ) {
    super();
    // The headers go out with the first bytes.
    this.push(start === undefined ? ':\n\n' : `id: ${start}\n\n`);
  }

  /** Ends it cleanly. The client's next request is told why, if there is a reason. */
  finish(): void {
    if (!this.over) this.push(null);
    this.release();
  }

  override _read(): void {
    this.following.next().then(
      ({ value }) => {
        if (!value || this.over) return this.finish();
        const { cursor, ...item } = value;
        this.push(`id: ${cursor}\ndata: ${JSON.stringify(item)}\n\n`);
      },
      (error: unknown) => {
        if (!this.over) this.push(`: ${toProblemBody(error).code}\n\n`);
        this.finish();
      },
    );
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.release();
    done(error);
  }

  private beat(): void {
    // Unlike a push, this does not ask for another item while one is awaited.
    if (this.readableLength === 0) this.unshift(':\n\n');
  }

  private release(): void {
    this.over = true;
    clearInterval(this.heartbeat);
    void this.following.return();
  }
}
