import { Module } from '@nestjs/common';
import { CampaignProjection } from './campaign.projection.js';
import { CampaignsController } from './campaigns.controller.js';
import { CampaignsRepository } from './campaigns.repository.js';
import { CampaignsResolver } from './campaigns.resolver.js';
import { CampaignsService } from './campaigns.service.js';
import { DeletedCampaignsController } from './deleted-campaigns.controller.js';
import { DeletedCampaignsResolver } from './deleted-campaigns.resolver.js';
import { DeletedCampaignsService } from './deleted-campaigns.service.js';

@Module({
  controllers: [CampaignsController, DeletedCampaignsController],
  providers: [
    CampaignsRepository,
    CampaignsService,
    CampaignsResolver,
    CampaignProjection,
    DeletedCampaignsService,
    DeletedCampaignsResolver,
  ],
  exports: [CampaignsService],
})
export class CampaignsModule {}
