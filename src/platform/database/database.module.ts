import { Module } from '@nestjs/common';
import { getDataSourceToken, TypeOrmModule, type TypeOrmModuleOptions } from '@nestjs/typeorm';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { Connection } from './connection.js';
import { loadCursorSecret } from './cursor-secret.js';
import { DatabaseHealth } from './database-health.js';
import { Db } from './db.js';
import { MaintenanceScheduler } from './maintenance-scheduler.js';
import { openMigrated } from './migrate.js';
import { SnakeCaseNamingStrategy } from './naming.js';
import { DATA_SOURCE } from './register-entities.js';
import { TYPE_PARSERS } from './type-parsers.js';

@Module({
  imports: [
    TypeOrmModule.forRootAsync({
      name: DATA_SOURCE,
      inject: [Connection],
      useFactory: ({ options }: Connection): TypeOrmModuleOptions => ({
        ...options,
        autoLoadEntities: true,
        namingStrategy: new SnakeCaseNamingStrategy(),
        migrations: MIGRATIONS,
        installExtensions: false,
        extra: { ...(options.extra as object), types: TYPE_PARSERS },
        invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
        toRetry: () => false,
      }),
      dataSourceFactory: (options) => openMigrated(options as DataSourceOptions),
    }),
  ],
  providers: [
    { provide: DataSource, useExisting: getDataSourceToken(DATA_SOURCE) },
    DatabaseHealth,
    MaintenanceScheduler,
    {
      provide: Db,
      inject: [DataSource],
      useFactory: async ({ manager }: DataSource) =>
        new Db(manager, await loadCursorSecret(manager)),
    },
  ],
  exports: [DataSource, Db, DatabaseHealth, MaintenanceScheduler],
})
export class DatabaseModule {}
