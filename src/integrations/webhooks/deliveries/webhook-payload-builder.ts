import { Injectable } from '@nestjs/common';
import type { Scope } from '../../../core/auth/scope.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { toSubject } from '../../../modules/changes/feed-subjects.js';
import { FeedRecordReader } from '../../../modules/changes/refresh/feed-record-reader.js';
import { Db } from '../../../platform/database/db.js';
import { DiscordFormatter } from '../discord/discord-formatter.js';
import { loadWebhookScope } from '../webhook-scope.js';
import type { WebhookEntity } from '../webhook.entity.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import type { DeliveryEntity } from './delivery.entity.js';

/** Builds a delivery's body for each attempt, so that a record hidden meanwhile is not sent. */
@Injectable()
export class WebhookPayloadBuilder {
  constructor(
    private readonly db: Db,
    private readonly reader: FeedRecordReader,
    private readonly deliveries: DeliveriesRepository,
    private readonly discord: DiscordFormatter,
  ) {}

  /** Null if the webhook's role no longer sees any of the delivery's records. */
  async build(
    webhook: WebhookEntity,
    { changes, createdAt }: DeliveryEntity,
  ): Promise<object | null> {
    const scope = await loadWebhookScope(this.db, webhook);
    if (webhook.format === 'discord') return this.discord.format(scope, changes);
    const data = changes[0] && (await this.redact(scope, webhook, changes[0]));
    return data ? { type: `${data.type}.${data.op}`, timestamp: createdAt, data } : null;
  }

  private async redact(
    scope: Scope,
    webhook: WebhookEntity,
    item: FeedItem,
  ): Promise<FeedItem | null> {
    if (scope.viewer.seesAllRows) return item;
    if (item.op === 'upsert') {
      const [visible] = await this.reader.read(scope, toSubject(item.type), [item.id]);
      return visible ? { ...item, slug: visible.slug } : null;
    }
    // A `delete` must not reveal the slug of an `upsert` that was withheld.
    const withheld = await this.deliveries.wasWithheld(this.db, webhook, item.id);
    return withheld ? { ...item, slug: null } : item;
  }
}
