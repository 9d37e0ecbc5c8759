import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';

/** The types of record that a channel is told of, the weightiest first. */
export const NEWS_TYPES = [
  'beheading',
  'duel',
  'report',
  'entry',
  'character',
  'chronicle',
  'place',
] as const;
export type NewsType = (typeof NEWS_TYPES)[number];

/**
 * The changes to records that were themselves written after the event `since`. One beheading also
 * changes its people, and every deed that is judged again, and nobody wants to read of those,
 * or of every blow in a duel.
 */
export async function newsAmong(
  { db, campaign }: Scope,
  changes: readonly FeedItem[],
  since: number,
): Promise<FeedItem[]> {
  const upserts = NEWS_TYPES.flatMap((wanted) =>
    changes.filter(({ type, op }) => type === wanted && op === 'upsert'),
  );
  if (upserts.length === 0) return [];
  const rows = await db.rows<{ id: string }>(sql`
    SELECT data->>'id' AS id FROM events
    WHERE campaign_id = ${campaign.id} AND sequence > ${since}
      AND type NOT IN ('deed.rejudged', 'deed.moved', 'quickening.transferred', 'duel.exchanged')
      AND data->>'id' = ANY(${upserts.map(({ id }) => id)})`);
  const written = new Set(rows.map(({ id }) => id));
  return upserts.filter(({ id }) => written.has(id));
}
