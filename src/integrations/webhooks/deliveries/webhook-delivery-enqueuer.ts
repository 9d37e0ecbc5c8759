import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Db } from '../../../platform/database/db.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { ChangesService } from '../../../modules/changes/changes.service.js';
import { newsAmong } from '../discord/news.js';
import { scopeOf } from '../webhook-scope.js';
import {
  deliveriesOf,
  lockWebhook,
  readWebhook,
  type RowKey,
  rowOf,
} from '../webhooks.repository.js';
import type { WebhookEntity } from '../webhook.entity.js';

const BATCH = 1000;

/** Turns what is new in a webhook's feed into deliveries. Any number may do so at once. */
@Injectable()
export class Outbox {
  constructor(
    private readonly db: Db,
    private readonly feed: ChangesService,
  ) {}

  async catchUp(key: RowKey, stopping?: AbortSignal): Promise<void> {
    while (!stopping?.aborted) {
      const webhook = await readWebhook(this.db, key);
      if (!webhook || (await this.advance(webhook))) return;
    }
  }

  /** Takes one batch, and tells whether that was all. */
  private async advance(webhook: WebhookEntity): Promise<boolean> {
    const scope = await scopeOf(this.db, webhook);
    if (webhook.sequence === scope.campaign.sequence) {
      // Reading renews the feed's lease, which the receiver of a late retry needs too.
      await this.feed.latestCursor(scope);
      return true;
    }
    const { items, nextCursor } = await this.feed.list(scope, {
      after: webhook.cursor,
      limit: BATCH,
    });
    const done = items.length < BATCH;
    const wanted = items.filter(({ type }) => webhook.types?.includes(type) ?? true);
    const messages =
      webhook.format === 'discord'
        ? [await newsAmong(scope, wanted, webhook.sequence)].filter((news) => news.length > 0)
        : wanted.map((change) => [change]);

    return this.db.transaction(async (db) => {
      const current = await lockWebhook(db, webhook);
      const same = ['cursor', 'sequence', 'role', 'format'] as const;
      if (!same.every((field) => current?.[field] === webhook[field])) return false;
      if (messages.length > 0) await enqueue(db, webhook, messages);
      await db.run(sql`
        UPDATE webhooks
        SET cursor = ${nextCursor}, sequence = ${done ? scope.campaign.sequence : webhook.sequence}
        WHERE ${rowOf(webhook)}`);
      return done;
    });
  }
}

async function enqueue(db: Db, webhook: RowKey, messages: FeedItem[][]): Promise<void> {
  await db.run(sql`
    INSERT INTO webhook_deliveries (campaign_id, webhook_id, id, entry, changes)
    SELECT ${webhook.campaignId}, ${webhook.id}, gen_random_uuid(),
      n + (SELECT coalesce(max(entry), 0) FROM webhook_deliveries WHERE ${deliveriesOf(webhook)}), changes
    FROM json_array_elements(${JSON.stringify(messages)}::text::json) WITH ORDINALITY m (changes, n)`);
  await db.run(sql`UPDATE webhooks SET due_at = coalesce(due_at, now()) WHERE ${rowOf(webhook)}`);
}
