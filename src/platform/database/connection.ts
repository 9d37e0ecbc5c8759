import type { DataSourceOptions } from 'typeorm';
import type { Config } from '../config.js';
import { DatabaseWatchdog } from './database-watchdog.js';

/** The way to a database, embedded or not. Abstract, so that it is also an injection token. */
export abstract class Connection {
  abstract readonly embedded: boolean;
  abstract readonly options: Extract<DataSourceOptions, { type: 'postgres' }>;
  /** Call it after the DataSource is destroyed. */
  abstract close(): Promise<void>;
}

const WAIT_FOR_CONNECTION_MS = 30_000;
/** How long an instance that has hung, or whose machine is gone, can keep a campaign locked. */
const ABANDONED_MS = 120_000;
const KEEP_ALIVE_SECONDS = 10;

const SESSION = [
  // Recursive queries are overestimated, and compiling them takes far longer than running them.
  'jit=off',
  `idle_in_transaction_session_timeout=${ABANDONED_MS}`,
  // A session that is stuck in sending a result is not idle.
  `tcp_user_timeout=${ABANDONED_MS}`,
  `tcp_keepalives_idle=${KEEP_ALIVE_SECONDS}`,
  `tcp_keepalives_interval=${KEEP_ALIVE_SECONDS}`,
];

export async function connect({ databaseUrl, dataDir }: Config): Promise<Connection> {
  if (databaseUrl === undefined) {
    // Loaded only when needed: it is a whole PostgreSQL, in WebAssembly.
    const { openEmbedded } = await import('./embedded.js');
    return openEmbedded(dataDir);
  }
  const sentry = new DatabaseWatchdog(databaseUrl);
  return {
    embedded: false,
    options: {
      type: 'postgres',
      url: databaseUrl,
      connectTimeoutMS: WAIT_FOR_CONNECTION_MS,
      extra: {
        Client: sentry.Client,
        options: SESSION.map((setting) => `-c ${setting}`).join(' '),
        keepAlive: true,
        keepAliveInitialDelayMillis: KEEP_ALIVE_SECONDS * 1000,
      },
    },
    close: () => Promise.resolve(sentry.stop()),
  };
}
