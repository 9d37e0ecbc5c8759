import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import { LIMITS } from '../../platform/limits.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import { DeletedCampaignEntity } from './entities/deleted-campaign.entity.js';

/** For a row of `deleted_campaigns`: when it can no longer be restored. */
export const RESTORABLE_UNTIL = sql`(deleted_at + make_interval(hours => ${LIMITS.restoreDays * 24}))`;

/** Moves a campaign's row between `campaigns` and `deleted_campaigns`. Lock the row first. */
@Injectable()
export class DeletedCampaignsRepository {
  lock(db: Db, id: string): Promise<DeletedCampaignEntity | undefined> {
    return db.row(sql`SELECT * FROM deleted_campaigns WHERE id = ${id} FOR UPDATE`);
  }

  /** Locks one campaign whose time to be restored is over, and that no other instance is erasing. */
  lockExpired(db: Db): Promise<{ id: string } | undefined> {
    return db.row(sql`
      SELECT id FROM deleted_campaigns WHERE ${RESTORABLE_UNTIL} <= now() LIMIT 1 FOR UPDATE SKIP LOCKED`);
  }

  /** A rebuild gives `deletedAt`, and replaces the row of a campaign that is deleted already. */
  async moveToDeleted({ manager }: Db, id: string, deletedAt?: Date): Promise<void> {
    const campaign = await manager.findOneByOrFail(CampaignEntity, { id });
    const row = { ...campaign, deletedAt: deletedAt ?? ((): string => 'now()') };
    await manager.upsert(DeletedCampaignEntity, row, ['id']);
    await manager.delete(CampaignEntity, { id });
  }

  async moveBack({ manager }: Db, deleted: DeletedCampaignEntity): Promise<void> {
    const { deletedAt: _deletedAt, ...campaign } = deleted;
    await manager.insert(CampaignEntity, campaign);
    await manager.delete(DeletedCampaignEntity, { id: campaign.id });
  }
}
