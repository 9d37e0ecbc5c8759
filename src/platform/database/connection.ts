import type { DataSourceOptions } from 'typeorm';
import type { Config } from '../config.js';

/** The way to a database, embedded or not. Abstract, so that it is also an injection token. */
export abstract class Connection {
  abstract readonly embedded: boolean;
  abstract readonly options: Extract<DataSourceOptions, { type: 'postgres' }>;
  /** Call it after the DataSource is destroyed. */
  abstract close(): Promise<void>;
}

const WAIT_FOR_CONNECTION_MS = 30_000;

export async function connect({ databaseUrl, dataDir }: Config): Promise<Connection> {
  if (databaseUrl === undefined) {
    // Loaded only when needed: it is a whole PostgreSQL, in WebAssembly.
    const { openEmbedded } = await import('./embedded.js');
    return openEmbedded(dataDir);
  }
  return {
    embedded: false,
    options: {
      type: 'postgres',
      url: databaseUrl,
      connectTimeoutMS: WAIT_FOR_CONNECTION_MS,
      // Recursive queries are overestimated, and compiling them takes far longer than running them.
      extra: { options: '-c jit=off' },
    },
    close: () => Promise.resolve(),
  };
}
