import pg from 'pg';
import { withDatabaseTimeout, DatabaseTimeoutError } from './outage.js';

const INTERVAL_MS = 500;
const PING_TIMEOUT_MS = 5000;

/**
 * Detects a hung server, which a query timeout could not tell from a slow query. The watchdog pings
 * on a connection of its own. While a ping goes unanswered it destroys every connection, so that
 * requests fail instead of waiting. A server that refuses connections fails requests by itself.
 */
export class DatabaseWatchdog {
  /** The client class for the pool. Its instances register with the watchdog. */
  readonly Client: typeof pg.Client;
  private readonly clients = new Set<pg.Client>();
  private pingClient: pg.Client | undefined;
  private timeout: DatabaseTimeoutError | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly config: pg.ClientConfig) {
    const register = (client: pg.Client): void => {
      this.track(client);
      if (this.timeout) process.nextTick(() => client.connection.stream.destroy(this.timeout));
    };
    this.Client = class extends pg.Client {
      constructor(poolConfig?: string | pg.ClientConfig) {
        super(poolConfig);
        register(this);
      }
    };
    this.schedule();
  }

  /** Destroys every socket, since a hung server would never close its end. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.destroyAll();
  }

  private schedule(): void {
    this.timer = setTimeout(() => void this.check(), INTERVAL_MS).unref();
  }

  private async check(): Promise<void> {
    try {
      await withDatabaseTimeout(PING_TIMEOUT_MS, this.ping());
      this.timeout = undefined;
    } catch (error) {
      this.timeout = error instanceof DatabaseTimeoutError ? error : undefined;
      if (this.timeout) this.destroyAll();
      this.pingClient?.connection.stream.destroy();
      this.pingClient = undefined;
    }
    if (this.timer) this.schedule();
  }

  private async ping(): Promise<void> {
    const client = this.pingClient ?? this.track(new pg.Client(this.config));
    if (client !== this.pingClient) await (this.pingClient = client).connect();
    await client.query('SELECT');
  }

  private track(client: pg.Client): pg.Client {
    this.clients.add(client);
    // While the pool hands a client over it has no error listener, and an unhandled error event
    // ends the process. The client's next query still fails.
    return client.on('error', () => {}).once('end', () => this.clients.delete(client));
  }

  private destroyAll(): void {
    for (const client of this.clients) client.connection.stream.destroy(this.timeout);
  }
}
