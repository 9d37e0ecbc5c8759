import { Injectable } from '@nestjs/common';
import { Problem } from '../api/problems/problem.js';
import type { StoredEvent } from './event.js';
import { EventLogRepository } from './event-log.repository.js';
import { Projector } from './projections/projector.js';
import { RowChanges } from './projections/row-changes.js';
import { EventReplayer } from './event-replayer.js';
import { EventEntity } from './entities/event.entity.js';
import type { CampaignTransaction } from './write.js';

const BATCH_SIZE = 250;

/** Gives an empty campaign a log that was written elsewhere. */
@Injectable()
export class EventLogRestorer {
  constructor(
    private readonly repository: EventLogRepository,
    private readonly projector: Projector,
    private readonly replayer: EventReplayer,
  ) {}

  /** Replaces the campaign's events with `events`, and returns how many there are. */
  async restore(tx: CampaignTransaction, events: AsyncIterable<StoredEvent>): Promise<number> {
    const { db, campaign } = tx;
    // The log is checked and not the tables, since deleted records are history that must not be lost.
    if (await this.repository.hasContent(db, campaign.id)) {
      const detail = `Records have been entered in ${campaign.slug}. Import into a new campaign.`;
      throw new Problem('campaign-not-empty', detail);
    }
    await this.repository.deleteLog(db, campaign.id);
    let rows = new RowChanges();
    for await (const event of events) {
      rows.insert(EventEntity, event.sequence, event);
      if (event.sequence % BATCH_SIZE > 0) continue;
      await this.projector.apply(db, campaign.id, [], rows);
      rows = new RowChanges();
    }
    await this.projector.apply(db, campaign.id, [], rows);
    // Replay from the database, exactly as a rebuild or a verify will.
    return this.replayer.replay(db, campaign.id);
  }
}
