import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage } from '../../../core/api/paging/keyset.sql.js';
import type { Page, DatedQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import type { Db } from '../../../platform/database/db.js';
import type { WebhookKey } from '../webhook.entity.js';
import type { DeliveryEntity, DeliveryStatus } from './delivery.entity.js';

const RETENTION = '7 days';

type Attempt = Pick<DeliveryEntity, 'status' | 'responseStatus' | 'error'>;

@Injectable()
export class DeliveriesRepository {
  list(scope: Scope, webhook: WebhookKey, query: DatedQuery): Promise<Page<DeliveryEntity>> {
    return listPage(scope, query, {
      sort: query.sort ?? 'entry',
      by: [['entry', 'number']],
      select: sql`*`,
      from: sql`webhook_deliveries`,
      where: belongsTo(webhook),
    });
  }

  find(db: Db, webhook: WebhookKey, id: string): Promise<DeliveryEntity | undefined> {
    return db.row(sql`SELECT * FROM webhook_deliveries WHERE ${belongsTo(webhook)} AND id = ${id}`);
  }

  async exists(db: Db, delivery: DeliveryEntity): Promise<boolean> {
    return !!(await db.row(sql`SELECT FROM webhook_deliveries WHERE ${hasKey(delivery)}`));
  }

  findFirstPending(db: Db, webhook: WebhookKey): Promise<DeliveryEntity | undefined> {
    return db.row(sql`
      SELECT * FROM webhook_deliveries WHERE ${belongsTo(webhook)} AND status = 'pending'
      ORDER BY entry LIMIT 1`);
  }

  async wasWithheld(db: Db, webhook: WebhookKey, recordId: string): Promise<boolean> {
    return !!(await db.row(sql`
      SELECT FROM webhook_deliveries
      WHERE ${belongsTo(webhook)} AND status = 'withheld' AND changes->0->>'id' = ${recordId} LIMIT 1`));
  }

  /**
   * Of these records, those that were written directly after the event `since`. Deleting or merging a
   * character or a place restates all that named it, in events of the same time, which do not count.
   */
  async findDirectlyWritten(scope: Scope, ids: string[], since: number): Promise<Set<string>> {
    const isNew = sql`campaign_id = ${scope.campaign.id} AND sequence > ${since}`;
    const rows = await scope.db.rows<{ id: string }>(sql`
      SELECT data->>'id' AS id FROM events
      WHERE ${isNew} AND data->>'id' = ANY(${ids})
        AND type NOT IN ('deed.rejudged', 'deed.moved', 'quickening.transferred', 'duel.exchanged',
          'duel.dice-changed')
        AND recorded_at NOT IN (
          SELECT recorded_at FROM events WHERE ${isNew} AND type IN ('character.deleted', 'place.deleted'))`);
    return new Set(rows.map(({ id }) => id));
  }

  /** Adds one pending delivery for each list of changes. */
  insert(db: Db, webhook: WebhookKey, changes: FeedItem[][]): Promise<void> {
    return db.run(sql`
      INSERT INTO webhook_deliveries (campaign_id, webhook_id, id, entry, changes)
      SELECT ${webhook.campaignId}, ${webhook.id}, gen_random_uuid(),
        n + (SELECT coalesce(max(entry), 0) FROM webhook_deliveries WHERE ${belongsTo(webhook)}), changes
      FROM json_array_elements(${JSON.stringify(changes)}::text::json) WITH ORDINALITY m (changes, n)`);
  }

  setStatus(db: Db, delivery: DeliveryEntity, status: DeliveryStatus): Promise<void> {
    return db.run(sql`UPDATE webhook_deliveries SET status = ${status} WHERE ${hasKey(delivery)}`);
  }

  saveAttempt(db: Db, delivery: DeliveryEntity, attempt: Attempt): Promise<void> {
    return db.run(sql`
      UPDATE webhook_deliveries SET attempts = attempts + 1, attempted_at = now(),
        response_status = ${attempt.responseStatus}, error = ${attempt.error}, status = ${attempt.status}
      WHERE ${hasKey(delivery)}`);
  }

  deleteAll(db: Db, webhook: WebhookKey): Promise<void> {
    return db.run(sql`DELETE FROM webhook_deliveries WHERE ${belongsTo(webhook)}`);
  }

  deleteExpired(db: Db): Promise<void> {
    return db.run(sql`
      DELETE FROM webhook_deliveries
      WHERE status <> 'pending' AND created_at < now() - ${RETENTION}::interval`);
  }
}

function belongsTo({ campaignId, id }: WebhookKey): Sql {
  return sql`campaign_id = ${campaignId} AND webhook_id = ${id}`;
}

function hasKey({ campaignId, id }: DeliveryEntity): Sql {
  return sql`campaign_id = ${campaignId} AND id = ${id}`;
}
