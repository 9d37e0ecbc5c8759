import { Module } from '@nestjs/common';
import { EventStoreModule } from '../../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../../core/timeline/timeline.module.js';
import { BatchImportService } from './batch-import.service.js';
import { CampaignSnapshotRepository } from './campaign-snapshot.repository.js';

@Module({
  imports: [EventStoreModule, TimelineModule],
  providers: [CampaignSnapshotRepository, BatchImportService],
  exports: [BatchImportService],
})
export class BatchImportModule {}
