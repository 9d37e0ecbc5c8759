import type { INestApplication } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { createApp } from '../../src/app.js';
import type { Ruleset } from '../../src/domain/rules/ruleset.js';
import { Config } from '../../src/platform/config.js';
import { connect } from '../../src/platform/database/connect.js';
import { Connection } from '../../src/platform/database/connection.js';
import { Client } from './client.js';
import { freshDatabase } from './database.js';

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

/** Runs the service, on a database of its own, for the tests of the enclosing file or block. */
export function useService({
  env,
  rulesets,
  embedded,
  database,
}: ServiceOptions = {}): TestService {
  const service = {} as TestService;
  let stop: (() => Promise<void>) | undefined;

  beforeAll(async () => {
    const connection = await (database?.() ?? freshDatabase(embedded));
    const app = await createApp(
      new Config({ ADMIN_KEY, RATE_LIMIT: '0', WEBHOOK_ALLOW_PRIVATE: 'true', ...env }),
      connection,
      rulesets,
    );
    stop = () => app.close().finally(() => connection.close());
    await app.listen(0, '127.0.0.1');
    service.app = app;
    service.admin = new Client(await app.getUrl(), ADMIN_KEY);
    service.database = app.get(DataSource);
  });

  afterAll(() => stop?.());
  return service;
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
