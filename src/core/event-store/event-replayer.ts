import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Db } from '../../platform/database/db.js';
import { ServiceLogger } from '../../platform/logging/service-logger.js';
import { Problem } from '../api/problems/problem.js';
import { DeletedCampaignsRepository } from './deleted-campaigns.repository.js';
import type { Difference } from './differences.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import type { DeletedCampaignEntity } from './entities/deleted-campaign.entity.js';
import { EventEntity } from './entities/event.entity.js';
import { TallyEntity } from './entities/tally.entity.js';
import { toEventBatches } from './event-batches.js';
import { EventLogRepository, readEventBatches } from './event-log.repository.js';
import type { StoredEvent } from './event.js';
import { PendingRebuildsRepository } from './pending-rebuilds.repository.js';
import { ProjectionRepository } from './projections/projection.repository.js';
import { Projector } from './projections/projector.js';
import { RowChanges, type Table } from './projections/row-changes.js';
import { inferHeaders } from './revisions/infer-headers.js';
import { OpenRevisions } from './revisions/open-revisions.js';
import { RevisionProjector } from './revisions/revision-projector.js';
import { RevisionEntity } from './revisions/revision.entity.js';
import type { CampaignTransaction } from './write.js';

/** For a log up to this long, making the shadow tables' indexes takes longer than they save. */
const MAX_UNINDEXED_EVENTS = 200;

/** Replays a campaign's log from the start, to rebuild, verify or restore the projected tables. */
@Injectable()
export class EventReplayer implements OnModuleInit {
  private readonly logger = new ServiceLogger(EventReplayer.name);

  constructor(
    private readonly db: Db,
    private readonly events: EventLogRepository,
    private readonly deleted: DeletedCampaignsRepository,
    private readonly pending: PendingRebuildsRepository,
    private readonly projections: ProjectionRepository,
    private readonly projector: Projector,
    private readonly revisions: OpenRevisions,
  ) {}

  /** Rebuilds the campaigns that a migration has listed, before anything reads them. */
  async onModuleInit(): Promise<void> {
    const rebuildNext = async (db: Db): Promise<boolean> => {
      const campaignId = await this.pending.takeNext(db);
      if (!campaignId) return false;
      this.logger.log(`Upgrading campaign ${campaignId}.`);
      await this.rebuildCampaign(db, campaignId);
      return true;
    };
    while (await this.db.transaction(rebuildNext));
  }

  /** Rebuilds every projected table from the log, each campaign in its own transaction. */
  async *rebuild(): AsyncGenerator<{ campaignId: string; events: number }> {
    for (const { campaignId } of await this.events.listLogs(this.db)) {
      const events = await this.db.transaction((db) => this.rebuildCampaign(db, campaignId));
      yield { campaignId, events };
    }
  }

  /** Replays the log into shadow tables, and compares the real ones. `db` must be a snapshot. */
  async verify(
    db: Db,
    { id: campaignId, sequence }: CampaignEntity,
  ): Promise<{ events: number; differences: Difference[] }> {
    const { tables, projections } = this;
    const indexedTables = sequence > MAX_UNINDEXED_EVENTS ? this.projector.indexedTables : [];
    for (const table of tables)
      await projections.createShadow(db, campaignId, table, indexedTables.includes(table));
    const events = await this.replay(db, campaignId);
    await this.projector.recount(db);

    const differences: Difference[] = [];
    for (const table of tables)
      differences.push(...(await projections.compareWithShadow(db, campaignId, table)));
    return { events, differences };
  }

  /**
   * Gives an empty campaign a log that was written elsewhere, and counts its events. They keep their
   * revisions, and whatever `tx` appends afterwards is a new one.
   */
  async restore(tx: CampaignTransaction, events: AsyncIterable<StoredEvent>): Promise<number> {
    const { db, campaign } = tx;
    // The log is checked and not the tables, since deleted records are history that must not be lost.
    if (await this.events.hasContent(db, campaign.id)) {
      const detail = `Records have been entered in ${campaign.slug}. Import into a new campaign.`;
      throw new Problem('campaign-not-empty', detail);
    }
    await this.events.deleteLog(db, campaign.id);
    await this.projections.clear(db, campaign.id, RevisionEntity);
    for await (const batch of toEventBatches(events)) {
      const rows = new RowChanges();
      for (const event of batch) rows.insert(EventEntity, event.sequence, event);
      await this.projector.apply(db, campaign.id, [], rows);
    }
    // Replay from the database, exactly as a rebuild or a verify will.
    campaign.sequence = await this.replay(db, campaign.id);
    this.revisions.restart(tx, campaign);
    return campaign.sequence;
  }

  /** Fills the tables of a campaign that has nothing but a log, except for its row in `campaigns`. */
  async replayContent(db: Db, campaignId: string): Promise<void> {
    await this.replay(db, campaignId, ({ type }) => !type.startsWith('campaign.'));
  }

  private async rebuildCampaign(db: Db, campaignId: string): Promise<number> {
    const deleted = await this.lockEitherRow(db, campaignId);
    for (const table of this.tables)
      if (table !== CampaignEntity) await this.projections.clear(db, campaignId, table);
    const count = await this.replay(db, campaignId);
    // The replay has made a row in `campaigns`, but a deleted campaign must stay deleted.
    if (deleted) await this.deleted.moveToDeleted(db, campaignId, deleted.deletedAt);
    return count;
  }

  /** Locks the campaign's row, whichever table it is in. Returns the row if it is a deleted one. */
  private async lockEitherRow(db: Db, id: string): Promise<DeletedCampaignEntity | undefined> {
    if (await this.events.lockCampaign(db, id)) return undefined;
    const deleted = await this.deleted.lock(db, id);
    // The campaign may have been restored between the two look-ups.
    if (!deleted) await this.events.lockCampaign(db, id);
    return deleted;
  }

  /** Applies the whole log to tables that have no rows of the campaign, and counts the events. */
  private async replay(
    db: Db,
    campaignId: string,
    isProjected: (event: StoredEvent) => boolean = () => true,
  ): Promise<number> {
    const revisions = new RevisionProjector(await inferHeaders(readEventBatches(db, campaignId)));
    let count = 0;
    for await (const events of readEventBatches(db, campaignId)) {
      const rows = new RowChanges();
      revisions.apply(events, rows);
      await this.projector.apply(db, campaignId, events.filter(isProjected), rows);
      count += events.length;
    }
    return count;
  }

  // Tallies come last, since a change to any other table changes them.
  private get tables(): Table[] {
    return [...this.projector.tables, TallyEntity];
  }
}
