import { Module } from '@nestjs/common';
import { CampaignsModule } from '../../campaigns/campaigns.module.js';
import { CharactersModule } from '../../characters/characters.module.js';
import { ChroniclesModule } from '../../chronicles/chronicles.module.js';
import { DeedsModule } from '../../deeds/deeds.module.js';
import { DuelsModule } from '../../duels/duels.module.js';
import { LogModule } from '../../log/log.module.js';
import { PlacesModule } from '../../places/places.module.js';
import { ReportsModule } from '../../reports/reports.module.js';
import { TimelineModule } from '../../timeline/timeline.module.js';
import { ArchiveController } from './archive.controller.js';
import { ArchiveExporter } from './archive.exporter.js';
import { ArchiveImporter } from './importing/archive.importer.js';

@Module({
  imports: [
    LogModule,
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
