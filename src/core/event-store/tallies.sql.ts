import sql, { type Sql } from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';

/** Adds up the named row counts, which triggers keep current, so that no table is scanned. */
export function sumTallies(
  scope: { db: Db; campaign: { id: string } },
  tallies: string[],
): Promise<number> {
  return scope.db.count(selectSumOfTallies(scope.campaign.id, tallies));
}

export function selectSumOfTallies(campaignId: string, tallies: readonly string[]): Sql {
  return sql`SELECT coalesce(sum(count), 0)::bigint AS count FROM tallies
    WHERE campaign_id = ${campaignId} AND tally = ANY(${tallies})`;
}
