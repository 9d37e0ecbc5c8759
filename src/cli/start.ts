import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createApp } from '../app.js';
import type { Config } from '../platform/config.js';
import { connect } from '../platform/database/connection.js';
import { StartupError } from '../platform/startup-error.js';

export interface Started {
  readonly app: NestFastifyApplication;
  readonly stop: () => Promise<void>;
}

export async function start(config: Config): Promise<Started> {
  const connection = await connect(config);
  const app = await createApp(config, connection).catch(async (error: unknown) => {
    await connection.close();
    // The network's errors and PostgreSQL's have a code. A fault of ours keeps its stack.
    const { code, message } = error as { code?: string; message: string };
    if (connection.embedded || !code) throw error;
    throw new StartupError(`The database at DATABASE_URL cannot be used: ${message || code}`);
  });
  return { app, stop: () => app.close().finally(() => connection.close()) };
}
