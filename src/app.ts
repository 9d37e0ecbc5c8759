import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { ReadCache } from './core/auth/read-cache.js';
import { AppModule } from './app.module.js';
import type { Config } from './platform/config.js';
import type { Connection } from './platform/database/connection.js';
import { createAdapter } from './core/api/http/adapter.js';
import { allowOrigins } from './core/api/http/cors.js';
import { serveDocs } from './core/api/http/openapi.js';
import { NestLogger } from './platform/logging/nest-logger.js';
import { RULESETS } from './domain/rules/rulesets/index.js';

/** The service, migrated and ready to listen. The caller closes `connection` after it. */
export async function createApp(
  config: Config,
  connection: Connection,
  rulesets = RULESETS,
): Promise<NestFastifyApplication> {
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.forRoot(config, connection, rulesets),
    createAdapter(config),
    // Whoever starts the service reports a failure to start, once and in plain words.
    { bodyParser: false, abortOnError: false, logger: false },
  );
  const fastify = app.getHttpAdapter().getInstance();
  app.useLogger(new NestLogger(fastify.log));
  await allowOrigins(app, config);
  app.get(ReadCache).attach(fastify);
  serveDocs(app);
  return app.init();
}
