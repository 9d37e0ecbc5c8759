import type { DataSourceOptions } from 'typeorm';

/** How to reach the database, embedded or not. Abstract, so that it is also an injection token. */
export abstract class Connection {
  abstract readonly embedded: boolean;
  abstract readonly options: Extract<DataSourceOptions, { type: 'postgres' }>;
  /** Call after the DataSource is destroyed. */
  abstract close(): Promise<void>;
}
