import { Body, Controller, Param, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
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
const OF_ONE = { allow, problems: ['not-found'] } as const;

@Controller('v1/tenants')
export class TenantsController {
  constructor(
    private readonly tenants: TenantsService,
    private readonly campaigns: TenantCampaignsService,
  ) {}

  @Route('GET', '', 'List tenants', { allow, reply: TenantPage })
  listTenants(@CurrentScope() caller: Caller, @Query() query: PageQuery): Promise<Page<Tenant>> {
    return this.tenants.list(caller, query);
  }

  @Route('POST', '', 'Add a tenant', { allow, reply: IssuedTenant })
  createTenant(@CurrentScope() caller: Caller, @Body() input: TenantInput): Promise<IssuedTenant> {
    return this.tenants.create(caller, input);
  }

  @Route('GET', ':tenant', 'Read a tenant', { ...OF_ONE, reply: Tenant })
  getTenant(@CurrentScope() caller: Caller, @Param('tenant') id: string): Promise<Tenant> {
    return this.tenants.find(caller, id);
  }

  @Route('PATCH', ':tenant', 'Change a tenant', { ...OF_ONE, reply: Tenant })
  updateTenant(
    @CurrentScope() caller: Caller,
    @Param('tenant') id: string,
    @Body() patch: TenantPatch,
  ): Promise<Tenant> {
    return this.tenants.update(caller, id, patch);
  }

  @Route('POST', ':tenant/rotate', "Replace a tenant's key", {
    ...OF_ONE,
    description: 'The old key stops working at once.',
    createsNothing: true,
    reply: IssuedTenant,
  })
  rotateTenantKey(
    @CurrentScope() caller: Caller,
    @Param('tenant') id: string,
  ): Promise<IssuedTenant> {
    return this.tenants.rotate(caller, id);
  }

  @Route('DELETE', ':tenant', 'Delete a tenant', {
    ...OF_ONE,
    description: 'Its key stops working. Its campaigns stay, with their own keys and no tenant.',
  })
  deleteTenant(@CurrentScope() caller: Caller, @Param('tenant') id: string): Promise<void> {
    return this.tenants.delete(caller, id);
  }

  @Route('GET', ':tenant/campaigns', "List a tenant's campaigns", {
    ...OF_ONE,
    reply: CampaignPage,
  })
  listTenantCampaigns(
    @CurrentScope() caller: Caller,
    @Param('tenant') id: string,
    @Query() query: PageQuery,
  ): Promise<Page<Campaign>> {
    return this.campaigns.list(caller, id, query);
  }

  @Route('POST', ':tenant/campaigns', 'Give a campaign to a tenant', {
    description: 'The tenant that had it loses it. Its slug and its own keys stay.',
    allow,
    createsNothing: true,
    reply: Campaign,
    problems: ['not-found', 'limit-reached'],
  })
  giveCampaign(
    @CurrentScope() caller: Caller,
    @Param('tenant') id: string,
    @Body() input: GiveCampaignInput,
  ): Promise<Campaign> {
    return this.campaigns.give(caller, id, input);
  }

  @Route('DELETE', ':tenant/campaigns/:owned', 'Take a campaign back from a tenant', OF_ONE)
  takeBackCampaign(
    @CurrentScope() caller: Caller,
    @Param('tenant') id: string,
    @Param('owned') campaign: string,
  ): Promise<void> {
    return this.campaigns.takeBack(caller, id, campaign);
  }
}
