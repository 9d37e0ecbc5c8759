import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page, DatedQuery } from '../../core/api/paging/page.js';
import { assertBelowLimit, Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { asWebhookRole } from '../../core/visibility/feed-audience.js';
import { patched } from '../../domain/patch.js';
import { isUuid } from '../../domain/text/slugs.js';
import { ChangesService } from '../../modules/changes/changes.service.js';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { LIMITS } from '../../platform/limits.js';
import { DeliveriesRepository } from './deliveries/deliveries.repository.js';
import type { Delivery } from './deliveries/delivery.dto.js';
import type { DeliveryEntity } from './deliveries/delivery.entity.js';
import { WebhookDeliveryEnqueuer } from './deliveries/webhook-delivery-enqueuer.js';
import { WebhookDeliveryScheduler } from './deliveries/webhook-delivery-scheduler.js';
import { WebhookHttpClient } from './http/webhook-http-client.js';
import { WebhookPinger } from './webhook-pinger.js';
import { createSecret, endOfOverlap, rotateSecrets } from './webhook-secrets.js';
import {
  type CreatedWebhook,
  DEFAULT_OVERLAP_SECONDS,
  type Ping,
  type RotateWebhookInput,
  type Webhook,
  type WebhookInput,
  type WebhookPatch,
} from './webhook.dto.js';
import type { FeedProgress, WebhookEntity, WebhookRole } from './webhook.entity.js';
import { WebhooksRepository } from './webhooks.repository.js';

@Injectable()
export class WebhooksService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly changes: ChangesService,
    private readonly http: WebhookHttpClient,
    private readonly pinger: WebhookPinger,
    private readonly enqueuer: WebhookDeliveryEnqueuer,
    private readonly scheduler: WebhookDeliveryScheduler,
    db: Db,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => deliveries.deleteExpired(db));
  }

  async list(scope: Scope, query: DatedQuery): Promise<Page<Webhook>> {
    return (await this.webhooks.list(scope, query)).map(toWebhookView);
  }

  async find(scope: Scope, id: string): Promise<Webhook> {
    return toWebhookView(await this.load(scope, id, 'find'));
  }

  async create(scope: Scope, input: WebhookInput): Promise<CreatedWebhook> {
    const { url, role, types = null, format = 'standard', enabled = true } = input;
    await this.http.assertAllowed(url);
    const progress = await this.endOfFeed(scope, role);
    const created = await this.eventStore.write(scope, async (tx) => {
      assertBelowLimit(await this.webhooks.count(tx), LIMITS.webhooksInCampaign, 'webhooks');
      const webhook = {
        id: randomUUID(),
        url,
        role,
        types,
        format,
        enabled,
        overlapEndsAt: null,
        secret: createSecret(),
      };
      await this.webhooks.insert(tx, { ...webhook, ...progress });
      return webhook;
    });
    this.scheduler.wake();
    return created;
  }

  async update(scope: Scope, id: string, patch: WebhookPatch): Promise<Webhook> {
    if (patch.url) await this.http.assertAllowed(patch.url);
    const progress = patch.role && (await this.endOfFeed(scope, patch.role));
    const updated = await this.eventStore.write(scope, async (tx) => {
      const before = await this.load(tx, id, 'lock');
      await assertUnchanged(tx, () => toWebhookView(before));
      const { overlapEndsAt, ...after } = patched(toWebhookView(before), patch);
      const roleChanged = after.role !== before.role;
      // Deliveries that were queued for one role or format do not suit another.
      const dropsQueue = roleChanged || after.format !== before.format;
      if (dropsQueue) await this.deliveries.deleteAll(tx.db, before);
      // The change may have fixed the webhook, so a pending delivery is retried at once.
      const isDue = before.dueAt !== null && !dropsQueue;
      await this.webhooks.update(tx, { ...after, ...(roleChanged && progress), isDue });
      return { ...after, overlapEndsAt };
    });
    this.scheduler.wake();
    return updated;
  }

  rotate(scope: Scope, id: string, input: RotateWebhookInput): Promise<CreatedWebhook> {
    return this.eventStore.write(scope, async (tx) => {
      const webhook = await this.load(tx, id, 'lock');
      const secrets = rotateSecrets(webhook, input.overlapSeconds ?? DEFAULT_OVERLAP_SECONDS);
      await this.webhooks.saveSecrets(tx.db, webhook, secrets);
      return { ...toWebhookView({ ...webhook, ...secrets }), secret: secrets.secret };
    });
  }

  async ping(scope: Scope, id: string): Promise<Ping> {
    const ping = await this.pinger.ping(scope, await this.load(scope, id, 'find'));
    // Only the reply goes through a write, for `Idempotency-Key`: a receiver must not hold the lock.
    return this.eventStore.write(scope, () => Promise.resolve(ping));
  }

  delete(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const webhook = await this.load(tx, id, 'lock');
      await assertUnchanged(tx, () => toWebhookView(webhook));
      await this.deliveries.deleteAll(tx.db, webhook);
      await this.webhooks.delete(tx.db, webhook);
    });
  }

  async listDeliveries(scope: Scope, id: string, query: DatedQuery): Promise<Page<Delivery>> {
    const webhook = await this.load(scope, id, 'find');
    await this.enqueuer.enqueueNewChanges(webhook);
    return (await this.deliveries.list(scope, webhook, query)).map(toDeliveryView);
  }

  redeliver(scope: Scope, webhookId: string, id: string): Promise<Delivery> {
    return this.eventStore.write(scope, async (tx) => {
      const webhook = await this.load(tx, webhookId, 'lock');
      const delivery = isUuid(id) && (await this.deliveries.find(tx.db, webhook, id));
      if (!delivery) throw Problem.notFound('delivery', id);
      await this.deliveries.setStatus(tx.db, delivery, 'pending');
      await this.webhooks.scheduleNow(tx.db, webhook);
      return toDeliveryView({ ...delivery, status: 'pending' });
    });
  }

  private async load(scope: Scope, id: string, how: 'find' | 'lock'): Promise<WebhookEntity> {
    const key = { campaignId: scope.campaign.id, id };
    const webhook = isUuid(id) && (await this.webhooks[how](scope.db, key));
    if (!webhook) throw Problem.notFound('webhook', id);
    return webhook;
  }

  private async endOfFeed(scope: Scope, role: WebhookRole): Promise<FeedProgress> {
    const cursor = await this.changes.latestCursor(asWebhookRole(scope, role));
    return { cursor, sequence: scope.campaign.sequence };
  }
}

function toWebhookView(webhook: WebhookEntity): Webhook {
  const { id, url, role, types, format, enabled } = webhook;
  const overlapEndsAt = endOfOverlap(webhook)?.toISOString() ?? null;
  return { id, url, role, types, format, enabled, overlapEndsAt };
}

function toDeliveryView(row: DeliveryEntity): Delivery {
  const { id, changes, status, attempts, responseStatus, error } = row;
  const createdAt = row.createdAt.toISOString();
  const attemptedAt = row.attemptedAt?.toISOString() ?? null;
  return { id, changes, status, attempts, responseStatus, error, createdAt, attemptedAt };
}
