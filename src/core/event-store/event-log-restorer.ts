import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Problem } from '../api/problems/problem.js';
import type { StoredEvent } from './event.js';
import { Projector } from './projections/projector.js';
import { RowChanges } from './projections/row-changes.js';
import { EventReplayer } from './event-replayer.js';
import { EventEntity } from './entities/event.entity.js';
import type { CampaignTransaction } from './write.js';

const BATCH = 250;

/** Gives an empty campaign a log that was written elsewhere. */
@Injectable()
export class EventLogRestorer {
  constructor(
    private readonly projector: Projector,
    private readonly replay: EventReplayer,
  ) {}

  /** `events` take the place of the campaign's own, and their number is given back. */
  async restore(tx: CampaignTransaction, events: AsyncIterable<StoredEvent>): Promise<number> {
    const { db, campaign } = tx;
    await assertEmpty(tx);
    await dropLog(tx);
    let rows = new RowChanges();
    for await (const event of events) {
      rows.insert(EventEntity, event.sequence, event);
      if (event.sequence % BATCH > 0) continue;
      await this.projector.apply(db, campaign.id, [], rows);
      rows = new RowChanges();
    }
    await this.projector.apply(db, campaign.id, [], rows);
    // Played from the database, just as a rebuild or a verify will play it.
    return this.replay.play(db, campaign.id);
  }
}

// What was entered and then deleted is still history, and must not be lost.
async function assertEmpty({ db, campaign }: CampaignTransaction): Promise<void> {
  const history = await db.row(sql`
    SELECT FROM events WHERE campaign_id = ${campaign.id} AND type NOT LIKE 'campaign.%' LIMIT 1`);
  if (!history) return;
  const detail = `Records have been entered in ${campaign.slug}. Import into a new campaign.`;
  throw new Problem('campaign-not-empty', detail);
}

// The database lets events go only while no campaign has their id. The row steps aside and back,
// since a writer that waits for its lock follows an update, but would take a delete as final.
async function dropLog({ db, campaign: { id } }: CampaignTransaction): Promise<void> {
  const aside = randomUUID();
  await db.run(sql`UPDATE campaigns SET id = ${aside} WHERE id = ${id}`);
  await db.run(sql`DELETE FROM events WHERE campaign_id = ${id}`);
  await db.run(sql`UPDATE campaigns SET id = ${id} WHERE id = ${aside}`);
}
