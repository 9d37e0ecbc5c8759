import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
// @ts-expect-error Pinned to 1.5.1, which has no types: 1.6.0 crashes Node 20 on import.
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startup-error.js';
import type { Connection } from './connection.js';

const WAIT_FOR_CONNECTION_MS = 60_000;

/** The major version of the PostgreSQL in PGlite. It cannot open the files of another. */
const MAJOR_VERSION = '19';

export const EXTENSIONS = { pg_trgm };

/** Opens a durable database in `directory`, which only one process can hold at a time. */
export async function openEmbedded(directory: string): Promise<Connection> {
  const dataDir = resolve(directory, 'postgres');
  assertSameVersion(dataDir);
  const unlock = lock(resolve(directory));
  try {
    if (!fs.existsSync(dataDir)) await initialise(dataDir);
    const extensions = { ...EXTENSIONS, realFsync };
    const pglite = await PGlite.create({ dataDir, startParams, extensions });
    return { ...connectionTo(pglite), close: () => pglite.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

// The real `pg` pool runs over PGlite, so values and errors look as they do on a server. The pool
// has one connection: inside a transaction, a query that bypasses the transaction deadlocks.
export function connectionTo(pglite: PGlite): Connection {
  return {
    embedded: true,
    options: {
      type: 'postgres',
      poolSize: 1,
      connectTimeoutMS: WAIT_FOR_CONNECTION_MS,
      // Without `ssl`, the driver would obey a PGSSLMODE that is meant for some server.
      extra: { ...createPgConfig(pglite), ssl: false, idleTimeoutMillis: 0 },
    },
    close: () => pglite.close(),
  };
}

function assertSameVersion(dataDir: string): void {
  const file = join(dataDir, 'PG_VERSION');
  const version = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : MAJOR_VERSION;
  if (version === MAJOR_VERSION) return;
  throw new StartupError(
    `The database in ${dataDir} is of PostgreSQL ${version}, and this release opens only ${MAJOR_VERSION}. Export its campaigns with the program that made it, or set DATA_DIR to another folder.`,
  );
}

// The kernel drops this lock when the process dies, so it is never stale.
function lock(directory: string): () => void {
  fs.mkdirSync(directory, { recursive: true });
  const fd = fs.openSync(join(directory, 'lock'), 'a');
  if ((tryLock as (fd: number) => boolean)(fd)) return () => fs.closeSync(fd);
  fs.closeSync(fd);
  throw new StartupError(
    `The database in ${directory} is in use by another process. Stop that one first, or set DATA_DIR to another folder.`,
  );
}

// Built in a temporary folder and renamed, so that an interrupted start leaves no partial database.
async function initialise(dataDir: string): Promise<void> {
  const draft = `${dataDir}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  fs.renameSync(draft, dataDir);
}

// PGlite turns fsync off (-F), and stubs out both fdatasync and its file system's fsync.
const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];

interface NodeFs {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  tryFSOperation(operation: () => void): void;
}

const realFsync: Extension = {
  name: 'real-fsync',
  setup: (_pglite, options: { preRun: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
};

function addFsync({ NODEFS }: { NODEFS: NodeFs }): void {
  NODEFS.stream_ops.fsync = ({ nfd }): number => {
    NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}
