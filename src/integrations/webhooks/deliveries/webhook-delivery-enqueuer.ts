import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { loadCampaignScope } from '../../../core/auth/campaign-scope.js';
import type { Scope } from '../../../core/auth/scope.js';
import { asWebhookRole } from '../../../core/visibility/feed-audience.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { ChangesService } from '../../../modules/changes/changes.service.js';
import { DEED_KINDS } from '../../../modules/deeds/deed-kinds.js';
import { Db } from '../../../platform/database/db.js';
import { selectAnnounced } from '../discord/discord-formatter.js';
import type { WebhookEntity, WebhookKey } from '../webhook.entity.js';
import { WebhooksRepository } from '../webhooks.repository.js';
import { DeliveriesRepository } from './deliveries.repository.js';

const CHANGES_IN_DISCORD_MESSAGE = 1000;

/** Turns the new items of a webhook's feed into pending deliveries. Safe to run concurrently. */
@Injectable()
export class WebhookDeliveryEnqueuer {
  constructor(
    private readonly db: Db,
    private readonly changes: ChangesService,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
  ) {}

  async enqueueNewChanges(key: WebhookKey, stopping?: AbortSignal): Promise<void> {
    while (!stopping?.aborted) {
      const webhook = await this.webhooks.find(this.db, key);
      if (!webhook || (await this.tryToEnqueue(webhook))) return;
    }
  }

  /** Returns false if the webhook was changed, or its changes were queued, meanwhile. */
  private async tryToEnqueue(webhook: WebhookEntity): Promise<boolean> {
    const scope = await loadWebhookScope(this.db, webhook);
    if (webhook.sequence === scope.campaign.sequence) {
      // Reading renews the feed's lease, which the receiver of a late retry relies on too.
      await this.changes.latestCursor(scope);
      return true;
    }
    const page = await this.changes.listAll(scope, webhook.cursor);
    const messages = await this.groupIntoMessages(scope, webhook, page.items);

    return this.db.transaction(async (db) => {
      const current = await this.webhooks.lock(db, webhook);
      const compared = ['cursor', 'sequence', 'role', 'format'] as const;
      if (!compared.every((field) => current?.[field] === webhook[field])) return false;
      if (messages.length > 0) {
        await this.deliveries.insert(db, webhook, messages);
        await this.webhooks.scheduleIfIdle(db, webhook);
      }
      const { sequence } = scope.campaign;
      await this.webhooks.saveProgress(db, webhook, { cursor: page.nextCursor, sequence });
      return true;
    });
  }

  private async groupIntoMessages(
    scope: Scope,
    { types, format, sequence }: WebhookEntity,
    items: FeedItem[],
  ): Promise<FeedItem[][]> {
    const wanted = items.filter(({ type }) => types?.includes(type) ?? true);
    if (format !== 'discord') return wanted.map((item) => [item]);

    // A Discord message leaves out side effects, such as a victor's new sheet or a new verdict.
    const announced = selectAnnounced(wanted, types ?? []);
    if (announced.length === 0) return [];
    const ids = announced.map(({ id }) => id);
    const written = await this.deliveries.findDirectlyWritten(scope, ids, sequence);
    const told = announced.filter(({ id }) => written.has(id));
    return chunk(told, CHANGES_IN_DISCORD_MESSAGE);
  }
}

/** The scope in which a webhook reads outside any request, with the campaign as it is now. */
export async function loadWebhookScope(db: Db, webhook: WebhookEntity): Promise<Scope> {
  const service = { db, holder: { admin: true }, write: { author: 'admin' } } as const;
  const scope = await loadCampaignScope(DEED_KINDS, service, webhook.campaignId);
  return asWebhookRole(scope, webhook.role);
}
