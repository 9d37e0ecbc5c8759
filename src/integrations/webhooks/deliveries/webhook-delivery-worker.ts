import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { Db } from '../../../platform/database/db.js';
import type { DeliveryEntity } from './delivery.entity.js';
import { Outbox } from './webhook-delivery-enqueuer.js';
import { deliveriesOf, lockWebhook, type RowKey, rowOf } from '../webhooks.repository.js';
import type { WebhookEntity } from '../webhook.entity.js';
import { Bodies } from './webhook-payload-builder.js';
import { decideOutcome } from './retry-policy.js';
import { WebhookHttpClient } from '../http/webhook-http-client.js';

/** The right of one instance to deliver for a webhook. */
export interface Lease extends RowKey {
  readonly holder: string;
}

/** Posts one webhook's deliveries, one at a time. It holds no connection during a request. */
@Injectable()
export class WebhookDeliveryWorker {
  constructor(
    private readonly db: Db,
    private readonly outbox: Outbox,
    private readonly bodies: Bodies,
    private readonly sender: WebhookHttpClient,
  ) {}

  /** Goes on until nothing is due, or the lease is lost. */
  async deliver(lease: Lease, stopping: AbortSignal): Promise<void> {
    await this.outbox.catchUp(lease, stopping);
    while (!stopping.aborted) {
      const webhook = await this.db.row<WebhookEntity>(sql`
        SELECT * FROM webhooks
        WHERE ${rowOf(lease)} AND holder = ${lease.holder} AND enabled AND due_at <= now()`);
      const delivery = webhook && (await this.db.row<DeliveryEntity>(firstPending(webhook)));
      if (!delivery) return;
      await this.attempt(webhook, delivery, stopping);
    }
  }

  private async attempt(
    webhook: WebhookEntity,
    delivery: DeliveryEntity,
    stopping: AbortSignal,
  ): Promise<void> {
    const body = await this.bodies.of(webhook, delivery);
    if (!body) return this.record(webhook, delivery, sql`status = 'withheld'`, goOn(webhook));

    const answer = await this.sender.post(webhook, delivery.id, body, stopping);
    if (answer.status === null && stopping.aborted) return;
    const outcome = decideOutcome(answer, webhook.failures + 1, webhook.format);
    const attempted = sql`
      attempts = attempts + 1, attempted_at = now(), response_status = ${answer.status},
      error = ${answer.status === null ? answer.error : null},
      status = ${outcome === 'delivered' ? 'delivered' : 'pending'}`;
    const next =
      outcome === 'delivered'
        ? sql`failures = 0, ${goOn(webhook)}`
        : outcome === 'switched-off'
          ? sql`enabled = FALSE`
          : sql`failures = failures + 1, due_at = now() + make_interval(secs => ${outcome.retryIn})`;
    await this.record(webhook, delivery, attempted, next);
  }

  private record(
    webhook: WebhookEntity,
    delivery: DeliveryEntity,
    ofDelivery: Sql,
    ofWebhook: Sql,
  ): Promise<void> {
    return this.db.transaction(async (db) => {
      const current = await lockWebhook(db, webhook);
      const kept = await db.row(sql`SELECT FROM webhook_deliveries WHERE ${rowOf(delivery)}`);
      // The answer says nothing about a webhook that was moved or started afresh meanwhile.
      if (!kept || current?.holder !== webhook.holder || current.url !== webhook.url) return;
      await db.run(sql`UPDATE webhook_deliveries SET ${ofDelivery} WHERE ${rowOf(delivery)}`);
      await db.run(sql`UPDATE webhooks SET ${ofWebhook} WHERE ${rowOf(webhook)}`);
    });
  }
}

function firstPending(webhook: RowKey): Sql {
  return sql`
    SELECT * FROM webhook_deliveries WHERE ${deliveriesOf(webhook)} AND status = 'pending'
    ORDER BY entry LIMIT 1`;
}

/** Leaves the webhook due only if another delivery is pending. */
function goOn(webhook: RowKey): Sql {
  return sql`due_at = CASE WHEN EXISTS (${firstPending(webhook)}) THEN due_at END`;
}
