import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { CampaignOwnership } from '../../modules/campaigns/campaign-ownership.js';
import { CampaignSlugs } from '../../modules/campaigns/campaign-slugs.js';
import { withRollback } from '../../platform/database/open-transaction.js';
import { LIMITS } from '../../platform/limits.js';
import type { ForkInput } from './fork.dto.js';
import { ForksRepository } from './forks.repository.js';

/** Gives a fork its slug and its owner, within the limits. Each scope is the source's. */
@Injectable()
export class ForkAdmission {
  constructor(
    private readonly repository: ForksRepository,
    private readonly slugs: CampaignSlugs,
    private readonly ownership: CampaignOwnership,
  ) {}

  /** Makes the forks that count against one campaign wait for each other, as a retry must too. */
  async lock({ db, campaign }: Scope): Promise<void> {
    await db.lock(`forks of ${await this.repository.findOriginId(db, campaign.id)}`);
  }

  /** Refuses what `admit` would, and gives the likely slug, but keeps no lock. */
  check(scope: Scope, id: string, input: ForkInput): Promise<string> {
    return withRollback(scope.db, (db) => this.admit({ ...scope, db }, id, input));
  }

  /** Gives the slug. Every new campaign waits for this transaction afterwards, so call it last. */
  async admit(scope: Scope, id: string, input: ForkInput): Promise<string> {
    const { db, campaign, holder } = scope;
    const slug = await this.slugs.choose(db, scope, id, input);
    await this.ownership.claim(db, scope, id, campaign.id);
    // The admin and tenants can make campaigns anyway. A campaign's key can only by forking.
    if (holder && !holder.admin && holder.campaignId) await this.count(scope, id);
    return slug;
  }

  private async count({ db, campaign }: Scope, campaignId: string): Promise<void> {
    const originId = await this.repository.findOriginId(db, campaign.id);
    if ((await this.repository.count(db, originId)) >= LIMITS.forksOfCampaign) {
      const detail = `A campaign's keys may make ${LIMITS.forksOfCampaign} forks of it, forks of those included. Erase one first.`;
      throw new Problem('limit-reached', detail);
    }
    await this.repository.insert(db, { campaignId, originId });
  }
}
