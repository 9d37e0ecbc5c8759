import { Module } from '@nestjs/common';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { CampaignsModule } from '../../modules/campaigns/campaigns.module.js';
import { ArchiveController } from './archive.controller.js';
import { ArchiveExporter } from './archive.exporter.js';
import { ArchiveRepository } from './archive.repository.js';
import { ArchiveImporter } from './importing/archive.importer.js';

@Module({
  imports: [EventStoreModule, TimelineModule, CampaignsModule],
  controllers: [ArchiveController],
  providers: [ArchiveExporter, ArchiveImporter, ArchiveRepository],
})
export class ArchiveModule {}
