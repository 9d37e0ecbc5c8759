import { Injectable } from '@nestjs/common';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { Problem } from '../api/problems/problem.js';
import { DeletedCampaignsRepository } from './deleted-campaigns.repository.js';
import type { CampaignEntity } from './entities/campaign.entity.js';
import { EventLogRepository } from './event-log.repository.js';
import { EventStore } from './event-store.js';
import { IdempotencyStore } from './idempotency-store.js';
import type { CampaignTransaction, WriteContext } from './write.js';

/** Deletes, restores and erases campaigns. None of this is in the log, or in an archive. */
@Injectable()
export class CampaignDeletion {
  constructor(
    private readonly deleted: DeletedCampaignsRepository,
    private readonly events: EventLogRepository,
    private readonly eventStore: EventStore,
    private readonly idempotency: IdempotencyStore,
    db: Db,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => this.eraseExpired(db));
  }

  delete({ db, campaign }: CampaignTransaction): Promise<void> {
    return this.deleted.moveToDeleted(db, campaign.id);
  }

  /** Erases a campaign with its log and all its rows. Nothing else ever erases history. */
  erase({ db, campaign }: CampaignTransaction): Promise<void> {
    return this.events.eraseCampaign(db, campaign.id);
  }

  /** Erases the campaign if it is deleted, and returns whether it was. */
  eraseIfDeleted(db: Db, id: string): Promise<boolean> {
    return db.transaction(async (tx) => {
      const isDeleted = (await this.deleted.lock(tx, id)) !== undefined;
      if (isDeleted) await this.events.eraseCampaign(tx, id);
      return isDeleted;
    });
  }

  /** Brings a campaign back, and runs `work` as a write that must leave it with a free slug. */
  restore<Scope extends WriteContext & { campaign: CampaignEntity }, Reply>(
    scope: Scope,
    work: (tx: Scope & CampaignTransaction) => Promise<Reply>,
  ): Promise<Reply> {
    const { id } = scope.campaign;
    return scope.db.transaction(async (db) => {
      const deleted = await this.deleted.lock(db, id);
      return this.idempotency.runOnce({ db, write: scope.write }, id, async () => {
        if (!deleted) throw new Problem('campaign-not-deleted', 'This campaign is not deleted.');
        await this.eventStore.lockCampaignSlugs(db);
        await this.deleted.moveBack(db, deleted);
        // A campaign whose log is closed comes back too, even if it must take another slug.
        const write = { ...scope.write, idempotency: undefined, unguarded: true };
        return this.eventStore.write({ ...scope, db, write }, work);
      });
    });
  }

  private async eraseExpired(db: Db): Promise<void> {
    const eraseOne = async (tx: Db): Promise<boolean> => {
      const expired = await this.deleted.lockExpired(tx);
      if (expired) await this.events.eraseCampaign(tx, expired.id);
      return expired !== undefined;
    };
    while (await db.transaction(eraseOne));
  }
}
