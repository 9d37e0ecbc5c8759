import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import sql from 'sql-template-tag';
import { Db } from '../../../platform/database/db.js';
import { logFailure } from '../../../platform/database/outage.js';
import { WebhookDeliveryWorker, type Lease } from './webhook-delivery-worker.js';

const POLL_MS = 250;
/** While no webhook is switched on. */
const IDLE_POLL_MS = 5000;
/** Each poll renews it, so this is how long the work of a killed instance lies still. */
const LEASE = '5 seconds';
const TAKEN_AT_ONCE = 20;

/** Finds the webhooks that have something to send, and gives each a courier of its own. */
@Injectable()
export class WebhookDeliveryScheduler implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(WebhookDeliveryScheduler.name);
  private readonly holder = randomUUID();
  private readonly stopping = new AbortController();
  private readonly rounds = new Map<string, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private polling: Promise<void> = Promise.resolve();

  constructor(
    private readonly db: Db,
    private readonly courier: WebhookDeliveryWorker,
  ) {}

  onApplicationBootstrap(): void {
    this.wake();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.timer);
    await this.polling;
    await Promise.all(this.rounds.values());
  }

  /** Looks for work now, instead of at the next poll. */
  wake(): void {
    this.polling = this.polling.then(async () => {
      clearTimeout(this.timer);
      if (this.stopping.signal.aborted) return;
      const any = await this.poll().catch((error: unknown) => logFailure(this.logger, error));
      this.timer = setTimeout(() => this.wake(), any ? POLL_MS : IDLE_POLL_MS).unref();
    });
  }

  /** Tells whether any webhook is switched on. */
  private async poll(): Promise<boolean> {
    const busy = [...this.rounds.keys()];
    // While a delivery waits for its retry, those behind it can stay in the log.
    const found = await this.db.row<{ enabled: boolean; taken: Lease[] }>(sql`
      WITH wanted AS (
        SELECT w.campaign_id, w.id FROM webhooks w JOIN campaigns c ON c.id = w.campaign_id
        WHERE w.enabled AND w.id <> ALL(${busy}::uuid[]) AND w.leased_until <= now()
          AND coalesce(w.due_at <= now(), w.sequence <> c.sequence)
        ORDER BY w.leased_until LIMIT ${TAKEN_AT_ONCE} FOR UPDATE OF w SKIP LOCKED),
      held AS (
        SELECT campaign_id, id FROM webhooks
        WHERE holder = ${this.holder} AND id = ANY(${busy}::uuid[]) FOR UPDATE SKIP LOCKED),
      leased AS (
        UPDATE webhooks SET holder = ${this.holder}, leased_until = now() + ${LEASE}::interval
        WHERE (campaign_id, id) IN (TABLE wanted UNION ALL TABLE held)
        RETURNING campaign_id AS "campaignId", id, holder)
      SELECT EXISTS (SELECT FROM webhooks WHERE enabled) AS enabled,
        (SELECT coalesce(json_agg(leased), '[]') FROM leased WHERE id <> ALL(${busy}::uuid[])) AS taken`);
    for (const lease of found?.taken ?? []) this.rounds.set(lease.id, this.round(lease));
    return found?.enabled ?? false;
  }

  private async round(lease: Lease): Promise<void> {
    try {
      await this.courier.deliver(lease, this.stopping.signal);
      await this.db.run(sql`
        UPDATE webhooks SET holder = NULL, leased_until = now()
        WHERE campaign_id = ${lease.campaignId} AND id = ${lease.id} AND holder = ${lease.holder}`);
    } catch (error) {
      // The lease is left to run out, which spaces the tries.
      logFailure(this.logger, error);
    }
    this.rounds.delete(lease.id);
  }
}
