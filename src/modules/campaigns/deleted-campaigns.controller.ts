import { Body, Controller, Query } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { Campaign } from './campaign.dto.js';
import {
  DeleteCampaignQuery,
  DeletedCampaignPage,
  RestoreCampaignInput,
  type DeletedCampaign,
} from './deleted-campaign.dto.js';
import { DeletedCampaignsService } from './deleted-campaigns.service.js';

@ApiTags('Campaigns')
@Controller('v1')
export class DeletedCampaignsController {
  constructor(private readonly service: DeletedCampaignsService) {}

  @Route('DELETE', 'campaigns/:campaign', 'Delete a campaign', {
    description: `It answers as gone and its slug is free. It can be restored for ${LIMITS.restoreDays} days, and is then erased.`,
    allow: 'storyteller',
    includesDeleted: true,
  })
  deleteCampaign(@CurrentScope() scope: Scope, @Query() query: DeleteCampaignQuery): Promise<void> {
    return this.service.delete(scope, query);
  }

  @Route('GET', 'deleted-campaigns', 'List the deleted campaigns that you may restore', {
    allow: 'anyone',
    includesDeleted: true,
    reply: DeletedCampaignPage,
  })
  listDeletedCampaigns(
    @CurrentScope() caller: Caller,
    @Query() query: PageQuery,
  ): Promise<Page<DeletedCampaign>> {
    return this.service.list(caller, query);
  }

  @Route('POST', 'campaigns/:campaign/restore', 'Restore a deleted campaign', {
    description: 'Name it by its id. It comes back whole, with its keys and webhooks.',
    allow: 'storyteller',
    includesDeleted: true,
    createsNothing: true,
    reply: Campaign,
    problems: ['campaign-not-deleted', 'slug-taken', 'limit-reached'],
  })
  @ApiBody({ type: RestoreCampaignInput, required: false })
  restoreCampaign(
    @CurrentScope() scope: Scope,
    @Body() input: RestoreCampaignInput,
  ): Promise<Campaign> {
    return this.service.restore(scope, input);
  }
}
