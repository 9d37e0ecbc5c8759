import { Module } from '@nestjs/common';
import { CampaignsModule } from '../../modules/campaigns/campaigns.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { ContinuityModule } from '../../modules/continuity/continuity.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { GroupsModule } from '../../modules/groups/groups.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { PortraitsModule } from '../../modules/portraits/portraits.module.js';
import { RelationshipsModule } from '../../modules/relationships/relationships.module.js';
import { StoryEventsModule } from '../../modules/story-events/story-events.module.js';
import { ArchiveController } from '../archive/archive.controller.js';
import { ArchiveExporter } from '../archive/archive.exporter.js';
import { ArchiveRepository } from '../archive/archive.repository.js';
import { ArchiveImporter } from '../archive/importing/archive.importer.js';
import { KankaHistoryRepository } from '../kanka/kanka-history.repository.js';
import { KankaImporter } from '../kanka/kanka.importer.js';
import { ExportRowReader } from '../spreadsheets/exporting/export-row-reader.js';
import { SpreadsheetExportRepository } from '../spreadsheets/exporting/spreadsheet-export.repository.js';
import { SpreadsheetExporter } from '../spreadsheets/exporting/spreadsheet.exporter.js';
import { KnownNamesRepository } from '../spreadsheets/importing/known-names.repository.js';
import { SpreadsheetImporter } from '../spreadsheets/importing/spreadsheet.importer.js';
import { BatchImportService } from './batch/batch-import.service.js';
import { CampaignSnapshotRepository } from './batch/campaign-snapshot.repository.js';
import { ImportExportController } from './import-export.controller.js';
import { ImportExportService } from './import-export.service.js';

@Module({
  imports: [
    CampaignsModule,
    CharactersModule,
    DeedsModule,
    PlacesModule,
    PortraitsModule,
    ChroniclesModule,
    RelationshipsModule,
    StoryEventsModule,
    GroupsModule,
    ContinuityModule,
  ],
  controllers: [ImportExportController, ArchiveController],
  providers: [
    ImportExportService,
    BatchImportService,
    CampaignSnapshotRepository,
    ArchiveExporter,
    ArchiveImporter,
    ArchiveRepository,
    KankaHistoryRepository,
    KankaImporter,
    SpreadsheetExporter,
    ExportRowReader,
    SpreadsheetImporter,
    KnownNamesRepository,
    SpreadsheetExportRepository,
  ],
})
export class ImportExportModule {}
