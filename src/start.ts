import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createApp } from './app.js';
import { withHouseRulesets } from './modules/rulesets/house-rulesets.js';
import type { Config } from './platform/config.js';
import { connect } from './platform/database/connect.js';
import { isOutage } from './platform/database/outage.js';
import { SERVER, toStartupError } from './platform/startup-error.js';

export interface Started {
  readonly app: NestFastifyApplication;
  readonly stop: () => Promise<void>;
}

/** Opens and migrates the database. A failure that a setting can fix becomes a `StartupError`. */
export async function start(
  config: Config,
  houseRulesets: readonly unknown[] = [],
): Promise<Started> {
  const rulesets = withHouseRulesets(houseRulesets);
  const connection = await connect(config).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? toStartupError('The folder DATA_DIR', error) : error;
  });
  try {
    const app = await createApp(config, connection, rulesets);
    return { app, stop: () => app.close().finally(() => connection.close()) };
  } catch (error) {
    await connection.close();
    // PostgreSQL's errors, such as a failed migration, have a code. A bug in the service has none.
    const isDatabaseError =
      !connection.embedded && ((error as NodeJS.ErrnoException).code || isOutage(error));
    throw isDatabaseError ? toStartupError(SERVER, error) : error;
  }
}
