import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import type { FeedItem } from './change.dto.js';
import type { FeedPosition } from './feed-cursor.js';
import type { RecordKey, Subject } from './feed-subjects.js';
import type { FeedEntity, FeedRecord } from './feed.entity.js';

const UPSERT_BATCH_SIZE = 2000;

type FeedKey = Pick<FeedEntity, 'campaignId' | 'name'>;
type Numbered<Row> = Row & { readonly number: number };

@Injectable()
export class FeedRecordsRepository {
  listItems(
    db: Db,
    feed: FeedKey,
    after: FeedPosition,
    limit: number,
  ): Promise<Numbered<FeedItem>[]> {
    return db.rows(sql`
      SELECT type, id, slug, CASE WHEN fingerprint IS NULL THEN 'delete' ELSE 'upsert' END AS op, number
      FROM feed_records
      WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND number > ${after.number}
        AND (fingerprint IS NOT NULL OR number > ${after.began})
      ORDER BY number LIMIT ${limit}`);
  }

  listVisible(db: Db, feed: FeedKey): Promise<RecordKey[]> {
    return db.rows(sql`
      SELECT subject, id FROM feed_records
      WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND fingerprint IS NOT NULL`);
  }

  findByIds(db: Db, feed: FeedKey, subject: Subject, ids: string[]): Promise<FeedRecord[]> {
    return db.rows(sql`
      SELECT r.* FROM unnest(${ids}::uuid[]) wanted, LATERAL (
        SELECT subject, id, type, slug, entry, fingerprint, face FROM feed_records
        WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND subject = ${subject} AND id = wanted
        LIMIT 1) r`);
  }

  /** A record whose `number` is 0 keeps the number that it has. */
  async upsert(db: Db, feed: FeedKey, records: Numbered<FeedRecord>[]): Promise<void> {
    for (const batch of chunk(records, UPSERT_BATCH_SIZE)) {
      await db.run(sql`
        INSERT INTO feed_records AS r
        SELECT ${feed.campaignId}, ${feed.name}, subject, id, type, slug, entry, fingerprint, face, number
        FROM json_populate_recordset(NULL::feed_records, ${JSON.stringify(batch)})
        ON CONFLICT (campaign_id, feed, subject, id) DO UPDATE SET
          type = excluded.type, slug = excluded.slug, entry = excluded.entry, face = excluded.face,
          fingerprint = excluded.fingerprint, number = greatest(r.number, excluded.number)`);
    }
  }

  deleteAll(db: Db, { campaignId, name }: FeedKey): Promise<void> {
    return db.run(
      sql`DELETE FROM feed_records WHERE campaign_id = ${campaignId} AND feed = ${name}`,
    );
  }
}
