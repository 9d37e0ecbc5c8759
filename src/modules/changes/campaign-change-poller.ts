import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { Db } from '../../platform/database/db.js';
import { logFailure } from '../../platform/database/outage.js';
import { ServiceLogger } from '../../platform/logging/service-logger.js';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';
import { FeedsRepository } from './feeds.repository.js';

const INTERVAL_MS = 250;

interface Listener {
  readonly campaignId: string;
  readonly notify: () => void;
  /** The campaign's version at the last notification. */
  version?: string | null;
}

/**
 * Detects writes made through any instance, with one query for all watched campaigns. PostgreSQL's
 * LISTEN would need a dedicated connection, and the embedded database has only one.
 */
@Injectable()
export class CampaignChangePoller implements OnModuleDestroy {
  private readonly logger = new ServiceLogger(CampaignChangePoller.name);
  private readonly listeners = new Set<Listener>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly db: Db,
    private readonly feeds: FeedsRepository,
    metrics: MetricsRegistry,
  ) {
    metrics.gauge('streams_open', 'Event streams and subscriptions.', () => this.listeners.size);
  }

  /**
   * Notifies soon after this call, and then whenever the campaign's log has grown, its keys have
   * changed or it has been deleted. Returns a function that stops the notifications.
   */
  watch(listener: Listener): () => void {
    if (!this.stopped) this.listeners.add(listener);
    this.schedule();
    return () => this.listeners.delete(listener);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    this.listeners.clear();
    await this.polling;
  }

  private schedule(): void {
    if (this.timer || this.listeners.size === 0) return;
    this.timer = setTimeout(() => {
      this.polling = this.poll()
        .catch((error: unknown) => logFailure(this.logger, error))
        .finally(() => {
          this.timer = undefined;
          this.schedule();
        });
    }, INTERVAL_MS).unref();
  }

  private async poll(): Promise<void> {
    if (this.listeners.size === 0) return;
    const byCampaign = groupBy([...this.listeners], ({ campaignId }) => campaignId);
    const rows = await this.feeds.listCampaignVersions(this.db, Object.keys(byCampaign));
    for (const { id, version } of rows) {
      for (const listener of byCampaign[id] ?? []) {
        if (listener.version !== version) listener.notify();
        listener.version = version;
      }
    }
  }
}
