import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import type { IdempotentReplyEntity } from './entities/idempotent-reply.entity.js';

@Injectable()
export class IdempotencyRepository {
  /** With no `campaignId`, looks in every campaign. */
  find(db: Db, campaignId: string | null, id: string): Promise<IdempotentReplyEntity | undefined> {
    const campaigns = campaignId ?? sql`SELECT id FROM campaigns`;
    return db.prepared.row(sql`
      SELECT * FROM remembered_replies WHERE campaign_id IN (${campaigns}) AND id = ${id}`);
  }

  insert(db: Db, reply: Omit<IdempotentReplyEntity, 'createdAt'>): Promise<void> {
    return db.prepared.run(sql`
      INSERT INTO remembered_replies (campaign_id, id, fingerprint, sealed)
      VALUES (${reply.campaignId}, ${reply.id}, ${reply.fingerprint}, ${reply.sealed})`);
  }

  deleteOlderThan(db: Db, interval: string): Promise<void> {
    return db.run(
      sql`DELETE FROM remembered_replies WHERE created_at < now() - ${interval}::interval`,
    );
  }
}
