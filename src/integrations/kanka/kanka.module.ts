import { Module } from '@nestjs/common';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { BatchImportService } from '../import-export/batch/batch-import.service.js';
import { KankaImporter } from './kanka.importer.js';

@Module({
  imports: [EventStoreModule, TimelineModule],
  providers: [BatchImportService, KankaImporter],
})
export class KankaModule {}
