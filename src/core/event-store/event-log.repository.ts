import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import { DeletedCampaignEntity } from './entities/deleted-campaign.entity.js';
import { TallyEntity } from './entities/tally.entity.js';
import { BATCH_BYTES, BATCH_SIZE } from './event-batches.js';
import { upgradeEvent, type StoredEvent } from './event.js';

const CAMPAIGN_TABLES: readonly unknown[] = [CampaignEntity, DeletedCampaignEntity];

/** Reads, locks and deletes campaigns' logs. Events are inserted together with their projections. */
@Injectable()
export class EventLogRepository {
  /** Locks the campaign until the transaction ends, and returns its current row. */
  lockCampaign(db: Db, id: string): Promise<CampaignEntity | undefined> {
    return db.prepared.row(sql`SELECT * FROM campaigns WHERE id = ${id} FOR UPDATE`);
  }

  /** Lists the campaigns that have a log, oldest first. */
  listLogs(db: Db): Promise<{ campaignId: string }[]> {
    return db.rows(sql`SELECT campaign_id FROM events WHERE sequence = 1 ORDER BY recorded_at`);
  }

  /** Whether the log has any event besides those of the campaign's own settings. */
  async hasContent(db: Db, campaignId: string): Promise<boolean> {
    const event = await db.row(sql`
      SELECT FROM events WHERE campaign_id = ${campaignId} AND type NOT LIKE 'campaign.%' LIMIT 1`);
    return event !== undefined;
  }

  /**
   * A trigger allows deleting events only while no campaign has their id. The campaign's id is
   * changed and changed back, since a writer waiting for the row's lock follows an update, but
   * would take a delete as final.
   */
  async deleteLog(db: Db, campaignId: string): Promise<void> {
    const temporaryId = randomUUID();
    await db.run(sql`UPDATE campaigns SET id = ${temporaryId} WHERE id = ${campaignId}`);
    await db.run(sql`DELETE FROM events WHERE campaign_id = ${campaignId}`);
    await db.run(sql`UPDATE campaigns SET id = ${campaignId} WHERE id = ${temporaryId}`);
  }

  /** Deletes the campaign's rows from every table. */
  async eraseCampaign({ manager }: Db, id: string): Promise<void> {
    // The campaign goes first, so that events may be deleted. Tallies go last, since deletes change them.
    const ofCampaigns = manager.dataSource.entityMetadatas.filter(
      (table) =>
        CAMPAIGN_TABLES.includes(table.target) || table.hasColumnWithPropertyPath('campaignId'),
    );
    const tables = sortBy(ofCampaigns, [
      ({ target }): number =>
        CAMPAIGN_TABLES.includes(target) ? -1 : Number(target === TallyEntity),
    ]);
    for (const { target } of tables)
      await manager.delete(target, CAMPAIGN_TABLES.includes(target) ? { id } : { campaignId: id });
  }
}

/** Reads the events whose sequence number is greater than `after`, upgraded and in order. */
export async function* readEventBatches(
  db: Db,
  campaignId: string,
  after = 0,
): AsyncGenerator<StoredEvent[]> {
  for (;;) {
    // A range works because the log has no gaps. With a LIMIT, the planner may sort all later events.
    const rows = await db.rows<StoredEvent>(sql`
      SELECT campaign_id, sequence, type, version, recorded_at, author, revision, data FROM (
        SELECT *, sum(pg_column_size(data)) OVER (ORDER BY sequence) - pg_column_size(data) AS bytes_before
        FROM events
        WHERE campaign_id = ${campaignId} AND sequence > ${after} AND sequence <= ${after + BATCH_SIZE}) sized
      WHERE bytes_before < ${BATCH_BYTES} ORDER BY sequence`);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map((row) => upgradeEvent(row));
    after = last.sequence;
  }
}
