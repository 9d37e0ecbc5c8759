import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { HistoryController } from './history.controller.js';
import { HistoryRepository } from './history.repository.js';
import { HistoryResolver } from './history.resolver.js';
import { HistoryService } from './history.service.js';
import { PastRecordsRepository } from './records/past-records.repository.js';
import { RecordChangeReader } from './records/record-change-reader.js';
import { RecordFinderRepository } from './records/record-finder.repository.js';
import { RecordStateLoader } from './records/record-state-loader.js';

@Module({
  imports: [DeedsModule],
  controllers: [HistoryController],
  providers: [
    HistoryService,
    HistoryRepository,
    HistoryResolver,
    PastRecordsRepository,
    RecordChangeReader,
    RecordFinderRepository,
    RecordStateLoader,
  ],
  exports: [HistoryService],
})
export class HistoryModule {}
