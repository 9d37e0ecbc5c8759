import { Args, Resolver } from '@nestjs/graphql';
import { MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { NamedQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { Campaign, CampaignInput, CampaignPage, CampaignPatch } from './campaign.dto.js';
import { CampaignsService } from './campaigns.service.js';

@Resolver()
export class CampaignsResolver {
  constructor(private readonly service: CampaignsService) {}

  @QueryField(() => CampaignPage, 'Lists the campaigns that you may read.', { allow: 'anyone' })
  campaigns(@CurrentScope() caller: Caller, @Args() query: NamedQuery): Promise<Page<Campaign>> {
    return this.service.list(caller, query);
  }

  @QueryField(() => Campaign, 'Reads a campaign.', { allow: 'readers' })
  campaign(@CurrentScope() scope: Scope): Campaign {
    return this.service.find(scope);
  }

  @MutationField(() => Campaign, 'Starts a campaign.', { allow: 'tenants' })
  createCampaign(
    @CurrentScope() caller: Caller,
    @Args('input') input: CampaignInput,
  ): Promise<Campaign> {
    return this.service.create(caller, input);
  }

  @MutationField(() => Campaign, 'Changes a campaign.', {
    allow: 'storyteller',
    batchable: true,
    ifMatch: true,
  })
  updateCampaign(
    @CurrentScope() scope: Scope,
    @Args('input') patch: CampaignPatch,
  ): Promise<Campaign> {
    return this.service.update(scope, patch);
  }
}
