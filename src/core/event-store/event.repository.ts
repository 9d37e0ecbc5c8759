import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import { upgradeEvent, type StoredEvent } from './event.js';

const BATCH = 500;

async function readEvents(
  db: Db,
  campaignId: string,
  { after, limit }: { after: number; limit: number },
): Promise<StoredEvent[]> {
  // The log has no gaps. Given a LIMIT instead, the planner may sort all the rest for each batch.
  const rows = await db.rows<StoredEvent>(sql`
    SELECT * FROM events
    WHERE campaign_id = ${campaignId} AND sequence > ${after} AND sequence <= ${after + limit}
    ORDER BY sequence`);
  return rows.map((row) => upgradeEvent(row));
}

/** The log after the sequence `since`, and by default all of it. */
export async function* readEventBatches(
  db: Db,
  campaignId: string,
  since = 0,
): AsyncGenerator<StoredEvent[]> {
  for (let after = since; ;) {
    const events = await readEvents(db, campaignId, { after, limit: BATCH });
    const last = events.at(-1);
    if (!last) return;
    yield events;
    after = last.sequence;
  }
}
