import pg from 'pg';
import { isOutage } from './outage.js';

const OLDEST_VERSION = 14;
const NO_TLS = 'The server does not support SSL connections';

interface ServerFacts {
  readonly encoding: string;
  readonly version: number;
}

/**
 * Gives the first way to connect that the server takes, for all later connections to use. Throws
 * if there is none, or if the database cannot hold the service's data.
 */
export async function checkServer(
  attempts: readonly pg.ClientConfig[],
  timeoutMs: number,
): Promise<pg.ClientConfig> {
  const causes = new Set<string>();
  for (const attempt of attempts) {
    const facts = await readFacts({ ...attempt, connectionTimeoutMillis: timeoutMs }).catch(
      (error: NodeJS.ErrnoException) => {
        if (!mayDependOnTls(error)) throw error;
        if (error.message !== NO_TLS || attempts.length === 1) causes.add(error.message);
      },
    );
    if (!facts) continue;
    assertUsable(facts);
    return attempt;
  }
  throw new Error([...causes].join('; '));
}

async function readFacts(config: pg.ClientConfig): Promise<ServerFacts | undefined> {
  // Without a listener, an error after the connection attempt would end the process.
  const client = new pg.Client(config).on('error', () => {});
  try {
    await client.connect();
    const { rows } = await client.query<ServerFacts>(`
      SELECT current_setting('server_encoding') AS encoding,
        current_setting('server_version_num')::integer / 10000 AS version`);
    return rows[0];
  } finally {
    await client.end();
  }
}

/** A server that is only busy or away must not make the service settle for no TLS. */
function mayDependOnTls(error: NodeJS.ErrnoException): boolean {
  // SQLSTATE class 28 is a refused login, which pg_hba.conf can tie to TLS.
  return error instanceof pg.DatabaseError ? (error.code ?? '').startsWith('28') : !isOutage(error);
}

function assertUsable({ encoding, version }: ServerFacts): void {
  if (encoding !== 'UTF8') {
    throw new Error(
      `its encoding is ${encoding}, and must be UTF-8. Make one with: createdb --encoding=UTF8 --locale=C --template=template0`,
    );
  }
  if (version < OLDEST_VERSION) {
    throw new Error(`it is PostgreSQL ${version}, and must be ${OLDEST_VERSION} or later.`);
  }
}
