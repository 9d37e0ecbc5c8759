import { Injectable } from '@nestjs/common';
import { randomBytes, randomUUID } from 'node:crypto';
import sql from 'sql-template-tag';
import { assertBelowLimit } from '../../core/api/problems/assert-below-limit.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { LIMITS } from '../../platform/limits.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { DatedQuery } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { patched } from '../../domain/patch.js';
import { ChangesService } from '../../modules/changes/changes.service.js';
import { asRole } from './webhook-scope.js';
import { WebhookDeliveryScheduler } from './deliveries/webhook-delivery-scheduler.js';
import { WebhookHttpClient } from './http/webhook-http-client.js';
import { deliveriesOf, lockWebhook, rowOf, webhookNamed } from './webhooks.repository.js';
import type { CreatedWebhook, Webhook, WebhookInput, WebhookPatch } from './webhook.dto.js';
import { type WebhookRole, WebhookEntity } from './webhook.entity.js';

const SECRET_BYTES = 32;

type Start = Pick<WebhookEntity, 'cursor' | 'sequence'>;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly feed: ChangesService,
    private readonly sender: WebhookHttpClient,
    private readonly dispatcher: WebhookDeliveryScheduler,
  ) {}

  async list({ db, campaign }: Scope, query: DatedQuery): Promise<Page<Webhook>> {
    const page = await listPage<WebhookEntity>(db, query, {
      sort: query.sort ?? 'entry',
      by: [['entry', 'number']],
      select: sql`*`,
      from: sql`webhooks`,
      where: sql`campaign_id = ${campaign.id}`,
    });
    return page.map(viewOf);
  }

  async find(scope: Scope, id: string): Promise<Webhook> {
    return viewOf(await webhookNamed(scope, id));
  }

  async create(scope: Scope, input: WebhookInput): Promise<CreatedWebhook> {
    const { url, role, types = null, format = 'standard', enabled = true } = input;
    await this.sender.assertAllowed(url);
    const start = await this.startOf(scope, role);
    const created = await this.eventStore.write(scope, async (tx) => {
      const count = await tx.db.count(
        sql`SELECT count(*) FROM webhooks WHERE campaign_id = ${tx.campaign.id}`,
      );
      assertBelowLimit(count, LIMITS.webhooksInCampaign, 'webhooks');
      const campaignId = tx.campaign.id;
      const secret = `whsec_${randomBytes(SECRET_BYTES).toString('base64')}`;
      const webhook = { id: randomUUID(), url, role, types, format, enabled, secret };
      const last = await tx.db.count(
        sql`SELECT max(entry) FROM webhooks WHERE campaign_id = ${campaignId}`,
      );
      await tx.db.manager.insert(WebhookEntity, {
        ...webhook,
        ...start,
        campaignId,
        entry: last + 1,
      });
      return webhook;
    });
    this.dispatcher.wake();
    return created;
  }

  async update(scope: Scope, id: string, patch: WebhookPatch): Promise<Webhook> {
    if (patch.url) await this.sender.assertAllowed(patch.url);
    const start = patch.role && (await this.startOf(scope, patch.role));
    const updated = await this.eventStore.write(scope, async (tx) => {
      const before = await webhookNamed(tx, id, lockWebhook);
      await assertUnchanged(tx, () => viewOf(before));
      const after = patched(viewOf(before), patch);
      // What was queued for one role or format does not suit another.
      const afresh = after.role !== before.role || after.format !== before.format;
      if (afresh) await dropDeliveries(tx, before);
      await tx.db.manager.update(
        WebhookEntity,
        { campaignId: before.campaignId, id: before.id },
        {
          ...after,
          // The change may be what mends it, so a pending delivery is tried at once.
          failures: 0,
          dueAt: before.dueAt && !afresh ? (): string => 'now()' : null,
          ...(after.role !== before.role && start),
        },
      );
      return after;
    });
    this.dispatcher.wake();
    return updated;
  }

  delete(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const webhook = await webhookNamed(tx, id, lockWebhook);
      await assertUnchanged(tx, () => viewOf(webhook));
      await dropDeliveries(tx, webhook);
      await tx.db.run(sql`DELETE FROM webhooks WHERE ${rowOf(webhook)}`);
    });
  }

  private async startOf(scope: Scope, role: WebhookRole): Promise<Start> {
    const cursor = await this.feed.latestCursor(asRole(scope, role));
    return { cursor, sequence: scope.campaign.sequence };
  }
}

function dropDeliveries({ db }: WriteScope, webhook: WebhookEntity): Promise<void> {
  return db.run(sql`DELETE FROM webhook_deliveries WHERE ${deliveriesOf(webhook)}`);
}

function viewOf({ id, url, role, types, format, enabled }: WebhookEntity): Webhook {
  return { id, url, role, types, format, enabled };
}
