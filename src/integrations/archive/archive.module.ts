import { Module } from '@nestjs/common';
import { CampaignsModule } from '../../modules/campaigns/campaigns.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { DuelsModule } from '../../modules/duels/duels.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { ReportsModule } from '../../modules/reports/reports.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { ArchiveController } from './archive.controller.js';
import { ArchiveExporter } from './archive.exporter.js';
import { ArchiveImporter } from './importing/archive.importer.js';

@Module({
  imports: [
    EventStoreModule,
    TimelineModule,
    CampaignsModule,
    CharactersModule,
    PlacesModule,
    DeedsModule,
    ChroniclesModule,
    ReportsModule,
    DuelsModule,
  ],
  controllers: [ArchiveController],
  providers: [ArchiveExporter, ArchiveImporter],
})
export class ArchiveModule {}
