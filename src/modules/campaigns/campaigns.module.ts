import { Module } from '@nestjs/common';
import { CampaignOwnersRepository } from './campaign-owners.repository.js';
import { CampaignOwnership } from './campaign-ownership.js';
import { CampaignSlugs } from './campaign-slugs.js';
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
    CampaignOwnersRepository,
    CampaignOwnership,
    CampaignSlugs,
    CampaignsService,
    CampaignsResolver,
    CampaignProjection,
    DeletedCampaignsService,
    DeletedCampaignsResolver,
  ],
  exports: [CampaignOwnership, CampaignSlugs, CampaignsService],
})
export class CampaignsModule {}
