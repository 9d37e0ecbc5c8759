import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { TenantCampaignsService } from './tenant-campaigns.service.js';
import { TenantsController } from './tenants.controller.js';
import { TenantsRepository } from './tenants.repository.js';
import { TenantsResolver } from './tenants.resolver.js';
import { TenantsService } from './tenants.service.js';

@Module({
  imports: [CampaignsModule],
  controllers: [TenantsController],
  providers: [TenantsRepository, TenantsService, TenantCampaignsService, TenantsResolver],
  exports: [TenantsService],
})
export class TenantsModule {}
