import sql, { raw } from 'sql-template-tag';
import { Problem } from '../api/problems/problem.js';
import type { WriteScope } from './scope.js';

/** Refuses one more than `most`. The write's lock on the campaign keeps the count true. */
export async function assertRoomIn(
  { db, campaign }: WriteScope,
  table: 'keys' | 'webhooks',
  most: number,
): Promise<void> {
  const count = await db.count(
    sql`SELECT count(*) FROM ${raw(table)} WHERE campaign_id = ${campaign.id}`,
  );
  if (count < most) return;
  const detail = `A campaign may have at most ${most} ${table}. Delete one first.`;
  throw new Problem('limit-reached', detail);
}
