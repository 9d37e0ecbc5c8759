import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module.js';
import { createAdapter } from './core/api/http/adapter.js';
import { enableCors } from './core/api/http/cors.js';
import { serveDocs } from './core/api/http/openapi.js';
import { RULESETS } from './domain/rules/rulesets/index.js';
import type { Config } from './platform/config.js';
import type { Connection } from './platform/database/connection.js';
import { NestLogger } from './platform/logging/nest-logger.js';
import { ServiceLogger } from './platform/logging/service-logger.js';

/** Creates the service, migrated and ready to listen. Close `connection` after closing the app. */
export async function createApp(
  config: Config,
  connection: Connection,
  rulesets = RULESETS,
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.forRoot(config, connection, rulesets),
    createAdapter(config),
    // Nest must not log or exit on a failed start: the caller reports the failure, once.
    { bodyParser: false, abortOnError: false, logger: config.isHosted ? undefined : false },
  );
  const logger = new NestLogger(app.getHttpAdapter().getInstance().log);
  ServiceLogger.writeTo(logger);
  if (!config.isHosted) app.useLogger(logger);
  try {
    await enableCors(app, config);
    serveDocs(app);
    return await app.init();
  } catch (error) {
    // The database is open by now. A failure to close it must not hide the cause.
    await app.close().catch(() => undefined);
    throw error;
  }
}
