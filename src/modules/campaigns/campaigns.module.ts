import { Module } from '@nestjs/common';
import { CampaignProjection } from './campaign.projection.js';
import { CampaignsController } from './campaigns.controller.js';
import { CampaignsRepository } from './campaigns.repository.js';
import { CampaignsResolver } from './campaigns.resolver.js';
import { CampaignsService } from './campaigns.service.js';

@Module({
  controllers: [CampaignsController],
  providers: [CampaignsRepository, CampaignsService, CampaignsResolver, CampaignProjection],
  exports: [CampaignsService],
})
export class CampaignsModule {}
