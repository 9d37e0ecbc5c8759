import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { Db } from '../../platform/database/db.js';
import { differencesIn, type Difference } from './differences.js';
import { lockCampaign } from './event-store.js';
import { Projector } from './projections/projector.js';
import { quoted, type TableWriter } from './projections/table-writer.js';
import { readEventBatches } from './event.repository.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import { TallyEntity } from './entities/tally.entity.js';

export interface Replayed {
  readonly campaignId: string;
  readonly events: number;
}

/** Plays a campaign's log from the start, a batch at a time, to mend the tables or to check them. */
@Injectable()
export class EventReplayer {
  constructor(
    private readonly db: Db,
    private readonly projector: Projector,
  ) {}

  /** Makes every table again from the log, each campaign in a transaction of its own. */
  async *rebuild(): AsyncGenerator<Replayed> {
    const logs = await this.db.rows<{ campaignId: string }>(
      sql`SELECT campaign_id FROM events WHERE sequence = 1 ORDER BY recorded_at`,
    );
    for (const { campaignId } of logs) {
      const events = await this.db.transaction(async (db) => {
        await lockCampaign(db, campaignId);
        for (const writer of this.writers(campaignId)) {
          if (writer.metadata.target !== CampaignEntity) await db.run(writer.clear());
        }
        return this.play(db, campaignId);
      });
      yield { campaignId, events };
    }
  }

  /** Compares the tables with what the log gives. `db` must be a snapshot. */
  async verify(db: Db, campaignId: string): Promise<{ events: number; differences: Difference[] }> {
    const writers = this.writers(campaignId);
    // A temporary table hides the real one of its name, so the very same statements fill it.
    for (const writer of writers) await db.run(this.twinOf(writer));
    const events = await this.play(db, campaignId);
    await db.run(recount(writers));

    const differences: Difference[] = [];
    for (const writer of writers) {
      const replayed = raw(`replayed_${writer.metadata.tableName}`);
      await db.run(sql`ALTER TABLE pg_temp.${writer.name} RENAME TO ${replayed}`);
      differences.push(...(await differencesIn(db, writer, replayed)));
    }
    return { events, differences };
  }

  private twinOf({ name, keys, metadata }: TableWriter): Sql {
    const indexes = this.projector.searched.some((table) => table === metadata.target)
      ? sql``
      : sql`EXCLUDING INDEXES, PRIMARY KEY (${join(keys.map(quoted))})`;
    return sql`CREATE TEMPORARY TABLE ${name} (LIKE ${name} INCLUDING ALL ${indexes}) ON COMMIT DROP`;
  }

  // Tallies come last, since changing any other table changes them.
  private writers(campaignId: string): TableWriter[] {
    return [...this.projector.tables, TallyEntity].map((table) =>
      this.projector.writerOf(table, campaignId),
    );
  }

  /** Applies the whole log to tables that hold nothing of the campaign, and counts its events. */
  async play(db: Db, campaignId: string): Promise<number> {
    let played = 0;
    for await (const events of readEventBatches(db, campaignId)) {
      await this.projector.apply(db, campaignId, events);
      played += events.length;
    }
    return played;
  }
}

/** Temporary tables have no triggers, so their tallies are counted outright. */
function recount(writers: readonly TableWriter[]): Sql {
  const counts = writers
    .filter(
      ({ metadata }) =>
        metadata.target !== TallyEntity && metadata.hasColumnWithPropertyPath('tally'),
    )
    .map(({ name }) => sql`SELECT campaign_id, tally, count(*) FROM ${name} GROUP BY 1, 2`);
  return sql`INSERT INTO tallies ${join(counts, ' UNION ALL ')}`;
}
