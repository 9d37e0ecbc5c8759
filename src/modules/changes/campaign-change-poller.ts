import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Observable, type Subscriber } from 'rxjs';
import { Db } from '../../platform/database/db.js';
import { logFailure } from '../../platform/database/outage.js';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';
import { FeedsRepository } from './feeds.repository.js';

const INTERVAL_MS = 250;

/** Each listener, with the campaign's version at its last notification. */
type Listeners = Map<Subscriber<void>, string | null | undefined>;

/**
 * Detects writes made through any instance, with one query for all watched campaigns. PostgreSQL's
 * LISTEN would need a dedicated connection, and the embedded database has only one.
 */
@Injectable()
export class CampaignChangePoller implements OnModuleDestroy {
  private readonly logger = new Logger(CampaignChangePoller.name);
  private readonly campaigns = new Map<string, Listeners>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly db: Db,
    private readonly feeds: FeedsRepository,
    metrics: MetricsRegistry,
  ) {
    metrics.gauge('streams_open', 'Event streams and subscriptions.', () =>
      [...this.campaigns.values()].reduce((sum, { size }) => sum + size, 0),
    );
  }

  /**
   * Emits soon after subscribing, and then whenever the campaign's log has grown, its keys have
   * changed or it has been deleted. Completes when the service stops.
   */
  watch(campaignId: string): Observable<void> {
    return new Observable((listener) => {
      if (this.stopped) return listener.complete();
      const listeners: Listeners = this.campaigns.get(campaignId) ?? new Map<never, never>();
      this.campaigns.set(campaignId, listeners.set(listener, undefined));
      this.schedule();
      return (): void => {
        listeners.delete(listener);
        if (listeners.size === 0) this.campaigns.delete(campaignId);
      };
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    for (const listeners of this.campaigns.values())
      for (const listener of listeners.keys()) listener.complete();
    await this.polling;
  }

  private schedule(): void {
    if (this.timer || this.campaigns.size === 0) return;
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
    if (this.campaigns.size === 0) return;
    const rows = await this.feeds.listCampaignVersions(this.db, [...this.campaigns.keys()]);
    for (const { id, version } of rows) {
      const listeners = this.campaigns.get(id);
      for (const [listener, notified] of listeners ?? []) {
        listeners?.set(listener, version);
        if (notified !== version) listener.next();
      }
    }
  }
}
