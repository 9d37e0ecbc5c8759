import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { Db } from '../../../platform/database/db.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { FeedRecordReader } from '../../../modules/changes/refresh/feed-record-reader.js';
import { SUBJECT_NAMES } from '../../../modules/changes/feed-subjects.sql.js';
import type { DeliveryEntity } from './delivery.entity.js';
import { DiscordFormatter } from '../discord/discord-formatter.js';
import { scopeOf } from '../webhook-scope.js';
import { deliveriesOf } from '../webhooks.repository.js';
import type { WebhookEntity } from '../webhook.entity.js';

/** Makes a delivery's body anew for each attempt, so that nothing hidden since goes out. */
@Injectable()
export class Bodies {
  constructor(
    private readonly db: Db,
    private readonly sightings: FeedRecordReader,
    private readonly herald: DiscordFormatter,
  ) {}

  /** Null if the webhook's role sees none of it any more. */
  async of(webhook: WebhookEntity, { changes, createdAt }: DeliveryEntity): Promise<object | null> {
    const scope = await scopeOf(this.db, webhook);
    if (webhook.format === 'discord') return this.herald.format(scope, changes);
    const data = changes[0] && (await this.fitToTell(scope, webhook, changes[0]));
    return data ? { type: `${data.type}.${data.op}`, timestamp: createdAt, data } : null;
  }

  private async fitToTell(
    scope: Scope,
    webhook: WebhookEntity,
    change: FeedItem,
  ): Promise<FeedItem | null> {
    if (scope.viewer.seesAllRows) return change;
    if (change.op === 'upsert') {
      const subject = SUBJECT_NAMES.find((name) => name === change.type) ?? 'deed';
      const [seen] = await this.sightings.of(scope, subject, [change.id]);
      return seen ? { ...change, slug: seen.slug } : null;
    }
    // A `delete` must not give away the slug that was withheld before it.
    const withheld = await this.db.row(sql`
      SELECT FROM webhook_deliveries
      WHERE ${deliveriesOf(webhook)} AND status = 'withheld' AND changes->0->>'id' = ${change.id} LIMIT 1`);
    return withheld ? { ...change, slug: null } : change;
  }
}
