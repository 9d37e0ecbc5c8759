import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import pg from 'pg';
import { createApp } from '../app.js';
import type { Config } from '../platform/config.js';
import { connect } from '../platform/database/connect.js';
import type { Connection } from '../platform/database/connection.js';
import { isOutage } from '../platform/database/outage.js';
import { StartupError } from '../platform/startup-error.js';

export interface Started {
  readonly app: NestFastifyApplication;
  readonly stop: () => Promise<void>;
}

/** Opens and migrates the database. A failure that a setting can fix becomes a `StartupError`. */
export async function start(config: Config): Promise<Started> {
  const connection = await connect(config).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? toStartupError('The folder DATA_DIR', error) : error;
  });
  try {
    if (!connection.embedded) await checkConnection(connection);
    const app = await createApp(config, connection);
    return { app, stop: () => app.close().finally(() => connection.close()) };
  } catch (error) {
    await connection.close();
    // PostgreSQL's errors, such as a failed migration, have a code. A bug in the service has none.
    const isDatabaseError =
      !connection.embedded && ((error as NodeJS.ErrnoException).code || isOutage(error));
    throw isDatabaseError ? toStartupError(SERVER, error) : error;
  }
}

const SERVER = 'The database at DATABASE_URL';

// A separate attempt, since the driver's own errors (no password, no TLS, a timeout) have no code.
async function checkConnection({ options }: Connection): Promise<void> {
  try {
    const client = new pg.Client({
      connectionString: options.url,
      connectionTimeoutMillis: options.connectTimeoutMS,
    });
    // Without a listener, an error after the connection attempt would end the process.
    client.on('error', () => {});
    await client.connect().finally(() => client.end());
  } catch (error) {
    throw toStartupError(SERVER, error);
  }
}

function toStartupError(subject: string, cause: unknown): StartupError {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new StartupError(`${subject} cannot be used: ${message || code}`);
}
