import type { Config } from '../config.js';
import type { Connection } from './connection.js';
import { DatabaseWatchdog } from './database-watchdog.js';

const WAIT_FOR_CONNECTION_MS = 30_000;
/** How long a hung or vanished instance can keep a campaign locked. */
const ABANDONED_SESSION_MS = 120_000;
const KEEP_ALIVE_SECONDS = 10;

const SESSION_SETTINGS = [
  // The planner overestimates recursive queries, and compiling them takes longer than running them.
  'jit=off',
  `idle_in_transaction_session_timeout=${ABANDONED_SESSION_MS}`,
  // A session that is stuck sending a result is not idle, so it needs its own timeout.
  `tcp_user_timeout=${ABANDONED_SESSION_MS}`,
  `tcp_keepalives_idle=${KEEP_ALIVE_SECONDS}`,
  `tcp_keepalives_interval=${KEEP_ALIVE_SECONDS}`,
];

export async function connect({ databaseUrl, dataDir }: Config): Promise<Connection> {
  if (databaseUrl === undefined) {
    // Imported lazily, since PGlite is a whole PostgreSQL in WebAssembly.
    const { openEmbedded } = await import('./embedded.js');
    return openEmbedded(dataDir);
  }
  const watchdog = new DatabaseWatchdog(databaseUrl);
  return {
    embedded: false,
    options: {
      type: 'postgres',
      url: databaseUrl,
      connectTimeoutMS: WAIT_FOR_CONNECTION_MS,
      extra: {
        Client: watchdog.Client,
        options: SESSION_SETTINGS.map((setting) => `-c ${setting}`).join(' '),
        keepAlive: true,
        keepAliveInitialDelayMillis: KEEP_ALIVE_SECONDS * 1000,
      },
    },
    close: () => Promise.resolve(watchdog.stop()),
  };
}
