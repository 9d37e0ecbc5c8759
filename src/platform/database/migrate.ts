import { DataSource, MigrationExecutor, type DataSourceOptions } from 'typeorm';
import { StartupError } from '../startup-error.js';
import { Db } from './db.js';

/** Connects, and brings the database up to this release. */
export async function openMigrated(options: DataSourceOptions): Promise<DataSource> {
  const source = await new DataSource(options).initialize();
  try {
    // The cursor secret cannot be read before its table exists, and migrations need none.
    await new Db(source.manager, '').transaction(migrate);
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}

async function migrate(db: Db): Promise<void> {
  // When instances start together, the first to get the lock migrates for all of them.
  await db.lock('migrations');
  const { dataSource, queryRunner } = db.manager;
  const executor = new MigrationExecutor(dataSource, queryRunner);
  const known = dataSource.migrations.map(({ name, constructor }) => name ?? constructor.name);
  const later = (await executor.getExecutedMigrations()).find(({ name }) => !known.includes(name));
  if (later) {
    throw new StartupError(
      `The database is from a later release of Quickening: it has the migration ${later.name}. Run that release, or restore a backup from before the upgrade.`,
    );
  }
  await executor.executePendingMigrations();
}
