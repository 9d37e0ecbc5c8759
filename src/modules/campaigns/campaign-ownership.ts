import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Caller } from '../../core/auth/scope.js';
import { tenantIdOf } from '../../core/visibility/key-access.js';
import type { Db } from '../../platform/database/db.js';
import { CampaignOwnersRepository } from './campaign-owners.repository.js';

/**
 * Gives campaigns to tenants, within their limits. Call it in the transaction that makes or restores
 * the campaign, which must not be a snapshot: the count must include what others have just committed.
 */
@Injectable()
export class CampaignOwnership {
  constructor(private readonly repository: CampaignOwnersRepository) {}

  /** Gives a new campaign to the calling tenant or, for another's fork, to its parent's tenant. */
  async claim(
    db: Db,
    { holder }: Pick<Caller, 'holder'>,
    campaignId: string,
    parentCampaignId?: string,
  ): Promise<void> {
    const caller = tenantIdOf(holder);
    const tenantId =
      caller ?? (parentCampaignId && (await this.repository.findTenantId(db, parentCampaignId)));
    if (!tenantId) return;
    const isGiven = await this.give(db, campaignId, tenantId);
    if (caller && !isGiven) throw new Problem('unauthorized', 'The tenant has been deleted.');
  }

  /** A deleted campaign does not count against its tenant's limit, so a restored one is counted again. */
  async reclaim(db: Db, campaignId: string): Promise<void> {
    const tenantId = await this.repository.findTenantId(db, campaignId);
    if (tenantId) await this.give(db, campaignId, tenantId);
  }

  /** Returns false if there is no such tenant. */
  async give(db: Db, campaignId: string, tenantId: string): Promise<boolean> {
    const tenant = await this.repository.lockTenant(db, tenantId);
    if (!tenant) return false;
    const limit = tenant.maxCampaigns;
    if (limit !== null && (await this.repository.countOthers(db, tenantId, campaignId)) >= limit) {
      const detail = `The tenant's limit of campaigns is ${limit}. Delete one, or have the limit raised.`;
      throw new Problem('limit-reached', detail);
    }
    await this.repository.upsert(db, { campaignId, tenantId });
    return true;
  }

  /** Leaves the campaign with no tenant. Returns false if this tenant did not own it. */
  takeBack(db: Db, campaignId: string, tenantId: string): Promise<boolean> {
    return this.repository.delete(db, { campaignId, tenantId });
  }
}
