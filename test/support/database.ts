import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { retry } from 'es-toolkit';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../migrations/index.js';
import { Config } from '../../src/platform/config.js';
import { connect } from '../../src/platform/database/connect.js';
import type { Connection } from '../../src/platform/database/connection.js';
import { connectionTo, EXTENSIONS } from '../../src/platform/database/embedded.js';

/** A PostgreSQL server to test on. Without one, tests use the embedded database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

/** Embedded databases left by this worker's earlier test files. See jest/environment.js. */
declare const idleDatabases: PGlite[];

/** Returns an empty database, which only the caller uses until the connection is closed. */
export async function freshDatabase(embedded = false): Promise<Connection> {
  if (SERVER_URL && !embedded) return openOnServer(SERVER_URL);
  const pglite = idleDatabases.pop() ?? (await startEmbedded());
  return { ...connectionTo(pglite), close: () => release(pglite) };
}

/** Like `freshDatabase`, but the connection can be closed after the test file has ended. */
export async function lastingDatabase(): Promise<Connection> {
  if (SERVER_URL) return openOnServer(SERVER_URL);
  return connectionTo(idleDatabases.pop() ?? (await startEmbedded()));
}

async function openOnServer(serverUrl: string): Promise<Connection> {
  const { url, drop } = await createOnServer(serverUrl);
  const connection = await connect(new Config({ DATABASE_URL: url }));
  return { ...connection, close: () => connection.close().then(drop) };
}

async function startEmbedded(dataDir?: string) {
  const loadDataDir = new Blob([await migratedSnapshot()]);
  return PGlite.create({ dataDir, loadDataDir, extensions: EXTENSIONS });
}

/** Fills a DATA_DIR with a migrated database, which halves the time of the command's first start. */
export async function prepareDataDir(folder: string) {
  await (await startEmbedded(join(folder, 'postgres'))).close();
  return folder;
}

// The replica role disables the trigger that keeps the log append-only.
const EMPTY_TABLES = `DO $$ BEGIN
  SET LOCAL session_replication_role = replica;
  EXECUTE (
    SELECT format('TRUNCATE %s RESTART IDENTITY', string_agg(tablename, ',')) FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('migrations', 'service_secrets'));
END $$`;

/** Empties a database for the next test file, which is ten times quicker than starting another. */
async function release(pglite: PGlite) {
  for (const statement of [EMPTY_TABLES, 'DISCARD ALL', 'CHECKPOINT']) await pglite.exec(statement);
  idleDatabases.push(pglite);
}

/** Empties the database of a running service, and replaces its connections with their prepared statements. */
export async function emptyDatabase({ driver }: DataSource) {
  const { master: pool } = driver as unknown as { master: pg.Pool };
  const clients = await Promise.all(
    Array.from({ length: pool.totalCount || 1 }, () => pool.connect()),
  );
  try {
    // On a server, the truncation can lose a deadlock with a background query.
    await retry(() => clients[0]!.query(EMPTY_TABLES), 2);
    await clients[0]!.query('DISCARD ALL');
    if (!SERVER_URL) await clients[0]!.query('CHECKPOINT');
  } finally {
    for (const client of clients) client.release(true);
  }
}

export async function createOnServer(serverUrl: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const run = async (statement: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { url, drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}

// Migrating a new database takes seconds, so the result is cached until the migrations change.
async function migratedSnapshot() {
  const hash = createHash('sha256').update(fs.readFileSync('package-lock.json'));
  for (const file of fs.readdirSync('migrations', { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('.ts')) hash.update(fs.readFileSync(join('migrations', file)));
  const folder = 'node_modules/.cache/quickening';
  const path = join(folder, `${hash.digest('hex')}.tar`);
  if (!fs.existsSync(path)) {
    const pglite = await PGlite.create({ extensions: EXTENSIONS });
    const source = new DataSource({
      ...connectionTo(pglite).options,
      migrations: MIGRATIONS,
      migrationsRun: true,
    });
    await (await source.initialize()).destroy();
    const dump = await pglite.dumpDataDir('none');
    await pglite.close();
    const draft = `${path}.${process.pid}`;
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(draft, Buffer.from(await dump.arrayBuffer()));
    fs.renameSync(draft, path);
  }
  return new Uint8Array(fs.readFileSync(path));
}
