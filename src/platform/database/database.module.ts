import { Module } from '@nestjs/common';
import { TypeOrmModule, type TypeOrmModuleOptions } from '@nestjs/typeorm';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { Connection } from './connection.js';
import { loadCursorSecret } from './cursor-secret.js';
import { DatabaseHealth } from './database-health.js';
import { Db } from './db.js';
import { MaintenanceScheduler } from './maintenance-scheduler.js';
import { openMigrated } from './migrate.js';
import { SnakeCaseNamingStrategy } from './naming.js';

@Module({
  imports: [
    TypeOrmModule.forRootAsync({
      inject: [Connection],
      useFactory: ({ options }: Connection): TypeOrmModuleOptions => ({
        ...options,
        autoLoadEntities: true,
        namingStrategy: new SnakeCaseNamingStrategy(),
        migrations: MIGRATIONS,
        installExtensions: false,
        // Points, sequences and amounts all stay below 2^53.
        parseInt8: true,
        invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
        toRetry: () => false,
      }),
      dataSourceFactory: (options) => openMigrated(options as DataSourceOptions),
    }),
  ],
  providers: [
    DatabaseHealth,
    MaintenanceScheduler,
    {
      provide: Db,
      inject: [DataSource],
      useFactory: async ({ manager }: DataSource) =>
        new Db(manager, await loadCursorSecret(manager)),
    },
  ],
  exports: [Db, DatabaseHealth, MaintenanceScheduler],
})
export class DatabaseModule {}
