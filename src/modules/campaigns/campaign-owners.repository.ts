import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { isOwnedBy } from '../../core/auth/owners.sql.js';
import { CampaignOwnerEntity, type TenantEntity } from '../../core/auth/tenant.entity.js';
import type { Db } from '../../platform/database/db.js';

@Injectable()
export class CampaignOwnersRepository {
  async findTenantId({ manager }: Db, campaignId: string): Promise<string | undefined> {
    return (await manager.findOneBy(CampaignOwnerEntity, { campaignId }))?.tenantId;
  }

  /** Locks the tenant until the transaction ends, so that its campaigns are added one at a time. */
  lockTenant(db: Db, id: string): Promise<TenantEntity | undefined> {
    return db.row(sql`SELECT * FROM tenants WHERE id = ${id} FOR UPDATE`);
  }

  /** Counts the tenant's campaigns that are not deleted. */
  countOthers(db: Db, tenantId: string, campaignId: string): Promise<number> {
    return db.count(sql`
      SELECT count(*) FROM campaigns c WHERE ${isOwnedBy('c', tenantId)} AND c.id <> ${campaignId}`);
  }

  async upsert({ manager }: Db, owner: CampaignOwnerEntity): Promise<void> {
    await manager.upsert(CampaignOwnerEntity, owner, ['campaignId']);
  }

  /** Returns whether the tenant owned the campaign. */
  async delete({ manager }: Db, owner: CampaignOwnerEntity): Promise<boolean> {
    return (await manager.delete(CampaignOwnerEntity, owner)).affected === 1;
  }
}
