import { Module } from '@nestjs/common';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { CampaignProjection } from './campaign.projection.js';
import { CampaignsController } from './campaigns.controller.js';
import { CampaignsRepository } from './campaigns.repository.js';
import { CampaignsResolver } from './campaigns.resolver.js';
import { CampaignsService } from './campaigns.service.js';

@Module({
  imports: [EventStoreModule, TimelineModule],
  controllers: [CampaignsController],
  providers: [CampaignsRepository, CampaignsService, CampaignsResolver, CampaignProjection],
  exports: [CampaignsService],
})
export class CampaignsModule {}
