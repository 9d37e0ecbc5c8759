import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { toSubject } from '../../../modules/changes/feed-subjects.js';
import { FeedRecordReader } from '../../../modules/changes/refresh/feed-record-reader.js';
import { Db } from '../../../platform/database/db.js';
import { DiscordClient } from '../discord/discord-client.js';
import { DiscordFormatter } from '../discord/discord-formatter.js';
import { describeFailure } from '../discord/discord-refusal.js';
import { WebhookHttpClient, type ReceiverResponse } from '../http/webhook-http-client.js';
import { toPayload } from '../webhook-payload.js';
import type { WebhookEntity, WebhookKey, WebhookLease } from '../webhook.entity.js';
import { WebhooksRepository } from '../webhooks.repository.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import type { DeliveryEntity } from './delivery.entity.js';
import { decideOutcome } from './retry-policy.js';
import { loadWebhookScope, WebhookDeliveryEnqueuer } from './webhook-delivery-enqueuer.js';

interface DeliveryJob {
  readonly webhook: WebhookEntity;
  readonly delivery: DeliveryEntity;
}

/** Posts one webhook's deliveries in order, holding no database connection during a request. */
@Injectable()
export class WebhookDeliveryWorker {
  constructor(
    private readonly db: Db,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly enqueuer: WebhookDeliveryEnqueuer,
    private readonly records: FeedRecordReader,
    private readonly formatter: DiscordFormatter,
    private readonly discord: DiscordClient,
    private readonly http: WebhookHttpClient,
  ) {}

  /** Runs until nothing is due, or the lease is lost. */
  async deliver(lease: WebhookLease, stopping: AbortSignal): Promise<void> {
    await this.enqueuer.enqueueNewChanges(lease, stopping);
    while (!stopping.aborted) {
      const webhook = await this.webhooks.findDue(this.db, lease);
      const delivery = webhook && (await this.deliveries.findFirstPending(this.db, webhook));
      if (!delivery) return;
      await this.attempt({ webhook, delivery }, stopping);
    }
  }

  private async attempt(job: DeliveryJob, stopping: AbortSignal): Promise<void> {
    const { webhook, delivery } = job;
    const response = await this.send(job, stopping);
    if (!response) {
      return this.saveIfCurrent(job, async (db) => {
        await this.deliveries.setStatus(db, delivery, 'withheld');
        await this.webhooks.scheduleNext(db, webhook, { succeeded: false });
      });
    }

    if (response.status === null && stopping.aborted) return;
    const outcome = decideOutcome(response, webhook.failures + 1, webhook.format);
    await this.saveIfCurrent(job, async (db) => {
      await this.deliveries.saveAttempt(db, delivery, {
        status: outcome === 'delivered' ? 'delivered' : 'pending',
        responseStatus: response.status,
        error: describeFailure(webhook, response),
      });
      if (outcome === 'delivered')
        await this.webhooks.scheduleNext(db, webhook, { succeeded: true });
      else if (outcome === 'switched-off') await this.webhooks.disable(db, webhook);
      else await this.webhooks.scheduleRetry(db, webhook, outcome.retryIn);
    });
  }

  /** Leaves out records that were hidden since they were queued. Null if none is left. */
  private async send(
    { webhook, delivery }: DeliveryJob,
    stopping: AbortSignal,
  ): Promise<ReceiverResponse | null> {
    const { id, changes, createdAt } = delivery;
    const scope = await loadWebhookScope(this.db, webhook);
    if (webhook.format === 'discord') {
      const message = await this.formatter.format(scope, changes);
      return message && this.discord.post(webhook, id, message, stopping);
    }
    const data = changes[0] && (await this.redact(scope, webhook, changes[0]));
    if (!data) return null;
    const type = `${data.type}.${data.op}`;
    const payload = toPayload({ type, timestamp: createdAt, campaign: scope.campaign, data });
    return this.http.post(webhook, id, payload, stopping);
  }

  private async redact(scope: Scope, key: WebhookKey, item: FeedItem): Promise<FeedItem | null> {
    if (scope.viewer.seesAllRows) return item;
    if (item.op === 'upsert') {
      const [visible] = await this.records.read(scope, toSubject(item.type), [item.id]);
      return visible ? { ...item, slug: visible.slug } : null;
    }
    // A `delete` must not reveal the slug of an `upsert` that was withheld.
    const withheld = await this.deliveries.wasWithheld(this.db, key, item.id);
    return withheld ? { ...item, slug: null } : item;
  }

  /** A result is discarded if the webhook's URL, lease or queue was replaced during the attempt. */
  private saveIfCurrent(job: DeliveryJob, save: (db: Db) => Promise<void>): Promise<void> {
    const { webhook, delivery } = job;
    return this.db.transaction(async (db) => {
      const current = await this.webhooks.lock(db, webhook);
      const isQueued = await this.deliveries.exists(db, delivery);
      if (isQueued && current?.holder === webhook.holder && current.url === webhook.url)
        await save(db);
    });
  }
}
