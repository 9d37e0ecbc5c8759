import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { AuthModule } from '../../core/auth/auth.module.js';
import { ChangesModule } from '../changes/changes.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { MetricsController } from './metrics.controller.js';
import { RequestMetrics } from '../../platform/metrics/request-metrics.js';
import { ServiceMetrics } from './service-metrics.js';

@Module({
  imports: [AuthModule, ChangesModule, EventStoreModule],
  controllers: [MetricsController],
  providers: [
    { provide: Registry, useFactory: () => new Registry() },
    RequestMetrics,
    ServiceMetrics,
  ],
})
export class MetricsModule {}
