import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ChangesController } from './changes.controller.js';
import { ChangesResolver, LiveChangesResolver } from './changes.resolver.js';
import { ChangesService } from './changes.service.js';
import { FeedRecordsRepository } from './feed-records.repository.js';
import { FeedsRepository } from './feeds.repository.js';
import { ChangeCandidateFinder } from './refresh/change-candidate-finder.js';
import { ChangeCandidatesRepository } from './refresh/change-candidates.repository.js';
import { FeedRecordEntity, FeedEntity } from './feed.entity.js';
import { FeedRefresher } from './refresh/feed-refresher.js';
import { FeedRecordReader } from './refresh/feed-record-reader.js';
import { FeedDiffer } from './refresh/feed-differ.js';
import { SseConnections } from './streams/sse-connections.js';
import { FeedSubscriptionsService } from './streams/feed-subscriptions.service.js';
import { CampaignChangePoller } from './campaign-change-poller.js';

@Module({
  imports: [
    // Deleting a campaign erases its tables in this order, and so waits for a running refresh.
    TypeOrmModule.forFeature([FeedEntity, FeedRecordEntity]),
  ],
  controllers: [ChangesController],
  providers: [
    ChangesService,
    FeedsRepository,
    FeedRecordsRepository,
    FeedRefresher,
    ChangeCandidateFinder,
    ChangeCandidatesRepository,
    FeedDiffer,
    FeedRecordReader,
    CampaignChangePoller,
    FeedSubscriptionsService,
    SseConnections,
    ChangesResolver,
    LiveChangesResolver,
  ],
  exports: [ChangesService, FeedRecordReader, CampaignChangePoller],
})
export class ChangesModule {}
