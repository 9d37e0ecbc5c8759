import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import pg from 'pg';
import { createApp } from '../app.js';
import type { Config } from '../platform/config.js';
import type { Connection } from '../platform/database/connection.js';
import { connect } from '../platform/database/connect.js';
import { isOutage } from '../platform/database/outage.js';
import { StartupError } from '../platform/startup-error.js';

export interface Started {
  readonly app: NestFastifyApplication;
  readonly stop: () => Promise<void>;
}

/** Opens the database and migrates it. What a setting can mend is thrown as a StartupError. */
export async function start(config: Config): Promise<Started> {
  const connection = await connect(config).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? unusable('The folder DATA_DIR', error) : error;
  });
  try {
    if (!connection.embedded) await reach(connection);
    const app = await createApp(config, connection);
    return { app, stop: () => app.close().finally(() => connection.close()) };
  } catch (error) {
    await connection.close();
    // PostgreSQL's refusals, such as that of a migration, have a code. A fault of ours has none.
    const refused =
      !connection.embedded && ((error as NodeJS.ErrnoException).code || isOutage(error));
    throw refused ? unusable(SERVER, error) : error;
  }
}

const SERVER = 'The database at DATABASE_URL';

// Tried apart, since the driver's own errors (no password, no TLS, a time-out) have no code.
async function reach({ options }: Connection): Promise<void> {
  try {
    const client = new pg.Client({
      connectionString: options.url,
      connectionTimeoutMillis: options.connectTimeoutMS,
    });
    // An error that comes after the answer would otherwise end the process.
    client.on('error', () => {});
    await client.connect().finally(() => client.end());
  } catch (error) {
    throw unusable(SERVER, error);
  }
}

function unusable(subject: string, cause: unknown): StartupError {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new StartupError(`${subject} cannot be used: ${message || code}`);
}
