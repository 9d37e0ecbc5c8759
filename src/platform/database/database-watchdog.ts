import pg from 'pg';
import { answerWithin, Silence } from './outage.js';

const INTERVAL_MS = 500;
const PATIENCE_MS = 5000;

/**
 * Tells a server that has hung from a query that is slow, which no time-out on queries could: it
 * keeps asking for nothing, on a connection of its own. While that gets no answer it breaks every
 * connection, so that requests fail instead of waiting. A server that refuses needs no such help.
 */
export class DatabaseWatchdog {
  /** For the pool to make its connections with. */
  readonly Client: typeof pg.Client;
  private readonly clients = new Set<pg.Client>();
  private own: pg.Client | undefined;
  private silence: Silence | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly url: string) {
    const watch = (client: pg.Client): void => {
      this.track(client);
      if (this.silence) process.nextTick(() => client.connection.stream.destroy(this.silence));
    };
    this.Client = class extends pg.Client {
      constructor(config?: string | pg.ClientConfig) {
        super(config);
        watch(this);
      }
    };
    this.schedule();
  }

  /** Leaves no socket open, since a hung server would never close its end. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.breakAll();
  }

  private schedule(): void {
    this.timer = setTimeout(() => void this.check(), INTERVAL_MS).unref();
  }

  private async check(): Promise<void> {
    try {
      await answerWithin(PATIENCE_MS, this.ask());
      this.silence = undefined;
    } catch (error) {
      this.silence = error instanceof Silence ? error : undefined;
      if (this.silence) this.breakAll();
      this.own?.connection.stream.destroy();
      this.own = undefined;
    }
    if (this.timer) this.schedule();
  }

  private async ask(): Promise<void> {
    const client = this.own ?? this.track(new pg.Client(this.url));
    if (client !== this.own) await (this.own = client).connect();
    await client.query('SELECT');
  }

  private track(client: pg.Client): pg.Client {
    this.clients.add(client);
    // Nobody else listens while the pool hands a client over, and an unheard error ends the
    // process. The client's next query fails all the same.
    return client.on('error', () => {}).once('end', () => this.clients.delete(client));
  }

  private breakAll(): void {
    for (const client of this.clients) client.connection.stream.destroy(this.silence);
  }
}
