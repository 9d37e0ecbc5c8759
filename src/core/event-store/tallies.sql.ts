import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';

/** Adds up the named row counts, which triggers keep current, so that no table is scanned. */
export function sumTallies(
  scope: { db: Db; campaign: { id: string } },
  tallies: string[],
): Promise<number> {
  return scope.db.count(sql`
    SELECT sum(count) FROM tallies
    WHERE campaign_id = ${scope.campaign.id} AND tally = ANY(${tallies})`);
}
