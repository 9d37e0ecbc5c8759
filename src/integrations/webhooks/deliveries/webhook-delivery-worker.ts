import { Injectable } from '@nestjs/common';
import { Db } from '../../../platform/database/db.js';
import { WebhookHttpClient } from '../http/webhook-http-client.js';
import type { WebhookEntity, WebhookLease } from '../webhook.entity.js';
import { WebhooksRepository } from '../webhooks.repository.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import type { DeliveryEntity } from './delivery.entity.js';
import { decideOutcome } from './retry-policy.js';
import { WebhookDeliveryEnqueuer } from './webhook-delivery-enqueuer.js';
import { WebhookPayloadBuilder } from './webhook-payload-builder.js';

/** Posts one webhook's deliveries in order, holding no database connection during a request. */
@Injectable()
export class WebhookDeliveryWorker {
  constructor(
    private readonly db: Db,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly enqueuer: WebhookDeliveryEnqueuer,
    private readonly payloads: WebhookPayloadBuilder,
    private readonly http: WebhookHttpClient,
  ) {}

  /** Runs until nothing is due, or the lease is lost. */
  async deliver(lease: WebhookLease, stopping: AbortSignal): Promise<void> {
    await this.enqueuer.enqueueNewChanges(lease, stopping);
    while (!stopping.aborted) {
      const webhook = await this.webhooks.findDue(this.db, lease);
      const delivery = webhook && (await this.deliveries.findFirstPending(this.db, webhook));
      if (!delivery) return;
      await this.attempt(webhook, delivery, stopping);
    }
  }

  private async attempt(
    webhook: WebhookEntity,
    delivery: DeliveryEntity,
    stopping: AbortSignal,
  ): Promise<void> {
    const payload = await this.payloads.build(webhook, delivery);
    if (!payload) {
      return this.saveIfCurrent(webhook, delivery, async (db) => {
        await this.deliveries.setStatus(db, delivery, 'withheld');
        await this.webhooks.scheduleNext(db, webhook, { succeeded: false });
      });
    }

    const response = await this.http.post(webhook, delivery.id, payload, stopping);
    if (response.status === null && stopping.aborted) return;
    const outcome = decideOutcome(response, webhook.failures + 1, webhook.format);
    await this.saveIfCurrent(webhook, delivery, async (db) => {
      await this.deliveries.saveAttempt(db, delivery, {
        status: outcome === 'delivered' ? 'delivered' : 'pending',
        responseStatus: response.status,
        error: response.status === null ? response.error : null,
      });
      if (outcome === 'delivered')
        await this.webhooks.scheduleNext(db, webhook, { succeeded: true });
      else if (outcome === 'switched-off') await this.webhooks.disable(db, webhook);
      else await this.webhooks.scheduleRetry(db, webhook, outcome.retryIn);
    });
  }

  /** A result is discarded if the webhook's URL, lease or queue was replaced during the attempt. */
  private saveIfCurrent(
    webhook: WebhookEntity,
    delivery: DeliveryEntity,
    save: (db: Db) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (db) => {
      const current = await this.webhooks.lock(db, webhook);
      const isQueued = await this.deliveries.exists(db, delivery);
      if (isQueued && current?.holder === webhook.holder && current.url === webhook.url)
        await save(db);
    });
  }
}
