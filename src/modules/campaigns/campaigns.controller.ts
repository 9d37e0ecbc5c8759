import { Body, Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { NamedQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { Campaign, CampaignInput, CampaignPage, CampaignPatch } from './campaign.dto.js';
import { CampaignsService } from './campaigns.service.js';

@Controller('v1/campaigns')
export class CampaignsController {
  constructor(private readonly campaigns: CampaignsService) {}

  @Route('GET', '', 'List the campaigns that you may read', {
    allow: 'anyone',
    reply: CampaignPage,
  })
  listCampaigns(
    @CurrentScope() caller: Caller,
    @Query() query: NamedQuery,
  ): Promise<Page<Campaign>> {
    return this.campaigns.list(caller, query);
  }

  @Route('POST', '', 'Start a campaign', {
    allow: 'tenants',
    reply: Campaign,
    problems: ['slug-taken', 'invalid-options', 'limit-reached'],
  })
  createCampaign(@CurrentScope() caller: Caller, @Body() input: CampaignInput): Promise<Campaign> {
    return this.campaigns.create(caller, input);
  }

  @Route('GET', ':campaign', 'Read a campaign', { allow: 'readers', reply: Campaign })
  getCampaign(@CurrentScope() scope: Scope): Campaign {
    return this.campaigns.find(scope);
  }

  @Route('PATCH', ':campaign', 'Change a campaign', {
    allow: 'storyteller',
    batchable: true,
    reply: Campaign,
    problems: ['slug-taken', 'options-frozen', 'invalid-options', 'ruleset-missing'],
  })
  updateCampaign(@CurrentScope() scope: Scope, @Body() patch: CampaignPatch): Promise<Campaign> {
    return this.campaigns.update(scope, patch);
  }
}
