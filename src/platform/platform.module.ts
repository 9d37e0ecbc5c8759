import { Module, type DynamicModule } from '@nestjs/common';
import { Config } from './config.js';
import { Connection } from './database/connection.js';
import { DatabaseModule } from './database/database.module.js';
import { MetricsRegistry } from './metrics/metrics-registry.js';
import { RequestMetrics } from './metrics/request-metrics.js';

/** Makes the settings, the database and the metrics registry injectable everywhere. */
@Module({})
export class PlatformModule {
  static forRoot(config: Config, connection: Connection): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [DatabaseModule],
      providers: [
        { provide: Config, useValue: config },
        { provide: Connection, useValue: connection },
        MetricsRegistry,
        RequestMetrics,
      ],
      exports: [Config, Connection, DatabaseModule, MetricsRegistry],
    };
  }
}
