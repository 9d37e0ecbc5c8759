import { Module } from '@nestjs/common';
import { BatchImportService } from './batch-import.service.js';
import { CampaignSnapshotRepository } from './campaign-snapshot.repository.js';

@Module({
  providers: [CampaignSnapshotRepository, BatchImportService],
  exports: [BatchImportService],
})
export class BatchImportModule {}
