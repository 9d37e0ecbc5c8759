import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Caller } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { CampaignOwnership } from '../campaigns/campaign-ownership.js';
import type { Campaign } from '../campaigns/campaign.dto.js';
import { CampaignsService } from '../campaigns/campaigns.service.js';
import type { GiveCampaignInput } from './tenant.dto.js';
import { TenantsService } from './tenants.service.js';

/** Lists a tenant's campaigns for the admin, and changes which they are. */
@Injectable()
export class TenantCampaignsService {
  constructor(
    private readonly tenants: TenantsService,
    private readonly campaigns: CampaignsService,
    private readonly ownership: CampaignOwnership,
    private readonly eventStore: EventStore,
    private readonly kinds: DeedKindRegistry,
  ) {}

  async list(caller: Caller, tenant: string, query: PageQuery): Promise<Page<Campaign>> {
    const { id } = await this.tenants.find(caller, tenant);
    return this.campaigns.list(caller, query, id);
  }

  async give(caller: Caller, tenant: string, { campaign }: GiveCampaignInput): Promise<Campaign> {
    const { id } = await this.tenants.find(caller, tenant);
    const scope = await loadCampaignScope(this.kinds, caller, campaign);
    return this.eventStore.write(scope, async (tx) => {
      const isGiven = await this.ownership.give(tx.db, tx.campaign.id, id);
      if (!isGiven) throw Problem.notFound('tenant', tenant);
      return this.campaigns.find(tx);
    });
  }

  async takeBack(caller: Caller, tenant: string, campaign: string): Promise<void> {
    const { id } = await this.tenants.find(caller, tenant);
    const scope = await loadCampaignScope(this.kinds, caller, campaign);
    return this.eventStore.write(scope, async (tx) => {
      await assertUnchanged(tx, () => this.campaigns.find(tx));
      if (await this.ownership.takeBack(tx.db, tx.campaign.id, id)) return;
      throw new Problem('not-found', `The tenant has no campaign "${campaign}".`);
    });
  }
}
