import type { ClientConfig } from 'pg';
import type { Config } from '../config.js';
import { SERVER, toStartupError } from '../startup-error.js';
import { checkServer } from './check-server.js';
import type { Connection } from './connection.js';
import { DatabaseWatchdog } from './database-watchdog.js';
import { connectionAttempts } from './tls-settings.js';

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
  const client = await findClientConfig(databaseUrl);
  const watchdog = new DatabaseWatchdog(client);
  return {
    embedded: false,
    options: {
      type: 'postgres',
      url: client.connectionString,
      connectTimeoutMS: WAIT_FOR_CONNECTION_MS,
      extra: {
        ...client,
        Client: watchdog.Client,
        options: SESSION_SETTINGS.map((setting) => `-c ${setting}`).join(' '),
        keepAlive: true,
        keepAliveInitialDelayMillis: KEEP_ALIVE_SECONDS * 1000,
      },
    },
    close: () => Promise.resolve(watchdog.stop()),
  };
}

async function findClientConfig(url: string): Promise<ClientConfig> {
  try {
    return await checkServer(connectionAttempts(url, process.env), WAIT_FOR_CONNECTION_MS);
  } catch (error) {
    throw toStartupError(SERVER, error);
  }
}
