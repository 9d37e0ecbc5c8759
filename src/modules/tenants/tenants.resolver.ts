import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { Campaign, CampaignPage } from '../campaigns/campaign.dto.js';
import { TenantCampaignsService } from './tenant-campaigns.service.js';
import {
  GiveCampaignInput,
  IssuedTenant,
  Tenant,
  TenantInput,
  TenantPage,
  TenantPatch,
} from './tenant.dto.js';
import { TenantsService } from './tenants.service.js';

const allow = 'admin';

@Resolver()
export class TenantsResolver {
  constructor(
    private readonly service: TenantsService,
    private readonly campaigns: TenantCampaignsService,
  ) {}

  @QueryField(() => TenantPage, 'Lists tenants.', { allow })
  tenants(@CurrentScope() caller: Caller, @Args() query: PageQuery): Promise<Page<Tenant>> {
    return this.service.list(caller, query);
  }

  @QueryField(() => Tenant, 'Reads a tenant, without its key.', { allow })
  tenant(@CurrentScope() caller: Caller, @Id() id: string): Promise<Tenant> {
    return this.service.find(caller, id);
  }

  @MutationField(() => IssuedTenant, 'Adds a tenant.', { allow })
  createTenant(
    @CurrentScope() caller: Caller,
    @Args('input') input: TenantInput,
  ): Promise<IssuedTenant> {
    return this.service.create(caller, input);
  }

  @MutationField(() => Tenant, 'Changes a tenant.', { allow, ifMatch: true })
  updateTenant(
    @CurrentScope() caller: Caller,
    @Id() id: string,
    @Args('input') patch: TenantPatch,
  ): Promise<Tenant> {
    return this.service.update(caller, id, patch);
  }

  @MutationField(() => IssuedTenant, "Replaces a tenant's key.", { allow })
  rotateTenantKey(@CurrentScope() caller: Caller, @Id('tenant') id: string): Promise<IssuedTenant> {
    return this.service.rotate(caller, id);
  }

  @MutationField(() => Boolean, 'Deletes a tenant. Its campaigns stay.', { allow, ifMatch: true })
  deleteTenant(@CurrentScope() caller: Caller, @Id() id: string): Promise<boolean> {
    return this.service.delete(caller, id).then(() => true);
  }

  @QueryField(() => CampaignPage, "Lists a tenant's campaigns.", { allow })
  tenantCampaigns(
    @CurrentScope() caller: Caller,
    @Id('tenant') id: string,
    @Args() query: PageQuery,
  ): Promise<Page<Campaign>> {
    return this.campaigns.list(caller, id, query);
  }

  @MutationField(() => Campaign, 'Gives a campaign to a tenant.', { allow })
  giveCampaign(
    @CurrentScope() caller: Caller,
    @Id('tenant') id: string,
    @Args('input') input: GiveCampaignInput,
  ): Promise<Campaign> {
    return this.campaigns.give(caller, id, input);
  }

  @MutationField(() => Boolean, 'Takes a campaign back from a tenant.', { allow, ifMatch: true })
  takeBackCampaign(
    @CurrentScope() caller: Caller,
    @Id('tenant') id: string,
    @Id() campaign: string,
  ): Promise<boolean> {
    return this.campaigns.takeBack(caller, id, campaign).then(() => true);
  }
}
