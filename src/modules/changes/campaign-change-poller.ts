import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Observable, type Subscriber } from 'rxjs';
import sql from 'sql-template-tag';
import { Db } from '../../platform/database/db.js';
import { logFailure } from '../../platform/database/outage.js';

const INTERVAL_MS = 250;

/** Each listener, with the state of the campaign when it was last told. */
type Listeners = Map<Subscriber<void>, string | null | undefined>;

/**
 * Notices writes made through any instance, with one query for all the campaigns that someone is
 * listening to. LISTEN would need a connection to itself, and the embedded database has only one.
 */
@Injectable()
export class CampaignChangePoller implements OnModuleDestroy {
  private readonly logger = new Logger(CampaignChangePoller.name);
  private readonly campaigns = new Map<string, Listeners>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(private readonly db: Db) {}

  get listeners(): number {
    return [...this.campaigns.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /**
   * Emits soon after subscribing, and then whenever the campaign's log has grown, its keys have
   * changed or it has been deleted. It completes when the service stops.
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
    const rows = await this.db.rows<{ id: string; state: string | null }>(sql`
      SELECT wanted AS id, (
        SELECT concat_ws(' ', c.sequence,
          (SELECT recorded_at FROM events WHERE campaign_id = c.id AND sequence = 1),
          (SELECT md5(string_agg(concat(id, role, characters), '' ORDER BY id)) FROM keys WHERE campaign_id = c.id))
        FROM campaigns c WHERE c.id = wanted) AS state
      FROM unnest(${[...this.campaigns.keys()]}::uuid[]) wanted`);
    for (const { id, state } of rows) {
      const listeners = this.campaigns.get(id);
      for (const [listener, told] of listeners ?? []) {
        listeners?.set(listener, state);
        if (told !== state) listener.next();
      }
    }
  }
}
