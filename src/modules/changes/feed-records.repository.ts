import sql from 'sql-template-tag';
import { hasSecrets } from '../../core/records/records.js';
import type { Db } from '../../platform/database/db.js';
import type { FeedEntity } from './feed.entity.js';
import type { Standing } from './feeds.repository.js';
import type { Difference, FeedDiffer } from './refresh/feed-differ.js';

const BATCH = 2000;

/** What would bring a feed up to date. */
export interface Refresh {
  readonly before: FeedEntity;
  readonly after: FeedEntity;
  readonly differences: readonly Difference[];
}

/** The campaign must hold still meanwhile: in a snapshot, or under its lock. */
export async function prepare(survey: FeedDiffer, standing: Standing): Promise<Refresh | null> {
  const { scope, feed, sight, now } = standing;
  if (!feed) return null;
  const lens = { sight, now, secrets: await hasSecrets(scope) };
  const differences = await survey.of(scope, feed, lens);
  const counter = feed.counter + differences.filter(({ newView }) => newView).length;
  const after = { ...feed, sequence: scope.campaign.sequence, lens, counter };
  return { before: feed, after, differences };
}

/** Stores it unless the feed has moved on. The feed's row lock makes numbers appear in their order. */
export async function commit(db: Db, { before, after, differences }: Refresh): Promise<boolean> {
  const { campaignId, name } = before;
  const swapped = await db.row(sql`
    WITH swapped AS (
      UPDATE feeds SET sequence = ${after.sequence}, lens = ${JSON.stringify(after.lens)}, counter = ${after.counter}
      WHERE campaign_id = ${campaignId} AND name = ${name}
        AND sequence = ${before.sequence} AND counter = ${before.counter}
        AND lens::jsonb IS NOT DISTINCT FROM ${before.lens && JSON.stringify(before.lens)}::jsonb
      RETURNING name)
    SELECT * FROM swapped`);
  if (!swapped) return false;

  let { counter } = before;
  const rows = differences.map((row) => ({ ...row, number: row.newView ? ++counter : 0 }));
  for (let start = 0; start < rows.length; start += BATCH) {
    await db.run(sql`
      INSERT INTO feed_records AS r
      SELECT ${campaignId}, ${name}, subject, id, type, slug, entry, fingerprint, face, number
      FROM json_populate_recordset(NULL::feed_records, ${JSON.stringify(rows.slice(start, start + BATCH))})
      ON CONFLICT (campaign_id, feed, subject, id) DO UPDATE SET
        type = excluded.type, slug = excluded.slug, entry = excluded.entry, face = excluded.face,
        fingerprint = excluded.fingerprint, number = greatest(r.number, excluded.number)`);
  }
  return true;
}
