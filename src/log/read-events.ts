import sql from 'sql-template-tag';
import type { Db } from '../platform/database/db.js';
import { upgraded, type Logged } from './event.js';

export async function readEvents(
  db: Db,
  campaignId: string,
  { after, limit }: { after: number; limit: number },
): Promise<Logged[]> {
  const rows = await db.rows<Logged>(sql`
    SELECT * FROM events WHERE campaign_id = ${campaignId} AND sequence > ${after}
    ORDER BY sequence LIMIT ${limit}`);
  return rows.map((row) => upgraded(row));
}
