import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { CampaignChangePoller } from './campaign-change-poller.js';
import { ChangesController } from './changes.controller.js';
import { ChangesResolver, LiveChangesResolver } from './changes.resolver.js';
import { ChangesService } from './changes.service.js';
import { FeedEntity, FeedRecordEntity } from './feed.entity.js';
import { FeedsRepository } from './feeds.repository.js';
import { ChangeCandidatesRepository } from './refresh/change-candidates.repository.js';
import { FeedDiffer } from './refresh/feed-differ.js';
import { FeedRecordReader } from './refresh/feed-record-reader.js';
import { FeedRefresher } from './refresh/feed-refresher.js';
import { FeedSubscriptionsService } from './streams/feed-subscriptions.service.js';
import { SseConnections } from './streams/sse-connections.js';
import { StreamTokensService } from './streams/stream-tokens.service.js';

@Module({
  imports: [
    // Erasing a campaign clears its tables in this order, and so waits for a running refresh.
    registerEntities([FeedEntity, FeedRecordEntity]),
  ],
  controllers: [ChangesController],
  providers: [
    ChangesService,
    FeedsRepository,
    FeedRefresher,
    ChangeCandidatesRepository,
    FeedDiffer,
    FeedRecordReader,
    CampaignChangePoller,
    FeedSubscriptionsService,
    SseConnections,
    StreamTokensService,
    ChangesResolver,
    LiveChangesResolver,
  ],
  exports: [ChangesService, FeedRecordReader],
})
export class ChangesModule {}
