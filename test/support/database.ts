import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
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
  if (embedded || !SERVER_URL) {
    const pglite = idleDatabases.pop() ?? (await startEmbedded());
    return { ...connectionTo(pglite), close: () => release(pglite) };
  }
  const { url, drop } = await createOnServer(SERVER_URL);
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

/** Empties a database for the next test file, which is ten times quicker than starting another. */
async function release(pglite: PGlite) {
  const { rows } = await pglite.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migrations'`,
  );
  // The replica role disables the trigger that keeps the log append-only.
  await pglite.exec(`
    SET session_replication_role = replica;
    TRUNCATE ${rows.map(({ name }) => name).join()} RESTART IDENTITY`);
  await pglite.exec('DISCARD ALL');
  await pglite.exec('CHECKPOINT');
  idleDatabases.push(pglite);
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
