import { Module } from '@nestjs/common';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';
import { CampaignChangePoller } from '../changes/campaign-change-poller.js';
import { ChangesModule } from '../changes/changes.module.js';
import { MetricsController } from './metrics.controller.js';

@Module({ imports: [ChangesModule], controllers: [MetricsController] })
export class MetricsModule {
  constructor(metrics: MetricsRegistry, poller: CampaignChangePoller) {
    metrics.gauge('streams_open', 'Event streams and subscriptions.', () => poller.listeners);
  }
}
