import { Args, Resolver } from '@nestjs/graphql';
import { MutationField, QueryField } from '../../core/api/operations/graphql.js';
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

const WRITE = { allow: 'storyteller', includesDeleted: true } as const;

@Resolver()
export class DeletedCampaignsResolver {
  constructor(private readonly service: DeletedCampaignsService) {}

  @MutationField(
    () => Boolean,
    `Deletes a campaign. It can be restored for ${LIMITS.restoreDays} days.`,
    { ...WRITE, ifMatch: true },
  )
  deleteCampaign(
    @CurrentScope() scope: Scope,
    @Args() query: DeleteCampaignQuery,
  ): Promise<boolean> {
    return this.service.delete(scope, query).then(() => true);
  }

  @QueryField(() => DeletedCampaignPage, 'Lists the deleted campaigns that you may restore.', {
    allow: 'anyone',
    includesDeleted: true,
  })
  deletedCampaigns(
    @CurrentScope() caller: Caller,
    @Args() query: PageQuery,
  ): Promise<Page<DeletedCampaign>> {
    return this.service.list(caller, query);
  }

  @MutationField(() => Campaign, 'Restores a deleted campaign, which is named by its id.', WRITE)
  restoreCampaign(
    @CurrentScope() scope: Scope,
    @Args('input', { defaultValue: {} }) input: RestoreCampaignInput,
  ): Promise<Campaign> {
    return this.service.restore(scope, input);
  }
}
