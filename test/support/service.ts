import type { INestApplication } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { createApp } from '../../src/app.js';
import type { Ruleset } from '../../src/domain/rules/ruleset.js';
import { Config } from '../../src/platform/config.js';
import { connect } from '../../src/platform/database/connect.js';
import { Connection } from '../../src/platform/database/connection.js';
import { MaintenanceScheduler } from '../../src/platform/database/maintenance-scheduler.js';
import { Client } from './client.js';
import { emptyDatabase, freshDatabase, lastingDatabase } from './database.js';

export const ADMIN_KEY = 'test-admin-key';

export interface TestService {
  app: INestApplication;
  admin: Client;
  /** The service's database, for tests that inspect or alter tables directly. */
  database: DataSource;
}

interface ServiceOptions {
  env?: Record<string, string>;
  rulesets?: readonly Ruleset[];
  /** Uses the embedded database even if there is a test server. */
  embedded?: boolean;
  /** Supplies the database. The default is an empty database. */
  database?: () => Promise<Connection>;
}

interface RunningService {
  app: INestApplication;
  close: () => Promise<void>;
}

/** Services with the default options, left by this worker's earlier test files. See jest/environment.js. */
declare const idleServices: RunningService[];

/**
 * Runs the service, on an empty database of its own, for the tests of the enclosing file or block.
 * A start takes a second, so a service without options is passed on to the worker's next file.
 */
export function useService(options?: ServiceOptions): TestService {
  const service = {} as TestService;
  let running: RunningService | undefined;

  beforeAll(async () => {
    running = await (options ? start(options) : takeIdle());
    service.app = running.app;
    service.admin = new Client(await running.app.getUrl(), ADMIN_KEY);
    service.database = running.app.get(DataSource);
  });

  afterAll(async () => {
    // A test may have stopped the service.
    if (options || !running?.app.getHttpServer().listening) await running?.close();
    else await leaveIdle(running);
  });
  return service;
}

async function start({
  env,
  rulesets,
  embedded,
  database,
}: ServiceOptions): Promise<RunningService> {
  const connection = await (database?.() ?? freshDatabase(embedded));
  const app = await createApp(
    new Config({ ADMIN_KEY, RATE_LIMIT: '0', WEBHOOK_ALLOW_PRIVATE: 'true', ...env }),
    connection,
    rulesets,
  );
  await app.listen(0, '127.0.0.1');
  return { app, close: () => app.close().finally(() => connection.close()) };
}

async function takeIdle(): Promise<RunningService> {
  const idle = idleServices.pop();
  idle?.app.get(MaintenanceScheduler).onApplicationBootstrap();
  return idle ?? start({ database: lastingDatabase });
}

async function leaveIdle(running: RunningService) {
  // The next file starts the timer again, so that it does not clean up at a random moment of a test.
  await running.app.get(MaintenanceScheduler).beforeApplicationShutdown();
  idleServices.push(running);
  await emptyDatabase(running.app.get(DataSource));
}

/** Runs a second instance on the same database during `work`. Needs a PostgreSQL server. */
export async function withAnotherInstance(
  { app }: TestService,
  work: (origin: string) => Promise<void>,
) {
  const config = new Config({ ADMIN_KEY, DATABASE_URL: app.get(Connection).options.url });
  const connection = await connect(config);
  const other = await createApp(config, connection);
  try {
    await other.listen(0, '127.0.0.1');
    await work(await other.getUrl());
  } finally {
    await other.close().finally(() => connection.close());
  }
}
