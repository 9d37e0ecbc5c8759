import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { EventStore } from './log.js';
import { Projector } from './projecting/projector.js';
import { IdempotencyStore } from './remembered-replies.js';
import { EventReplayer } from './replay.js';
import { EventLogRestorer } from './restorer.js';
import { CampaignEntity } from './entities/campaign.entity.js';
import { EventEntity } from './entities/event.entity.js';
import { RememberedReplyEntity } from './entities/remembered-reply.entity.js';
import { TallyEntity } from './entities/tally.entity.js';

@Module({
  imports: [
    DiscoveryModule,
    TypeOrmModule.forFeature([CampaignEntity, EventEntity, RememberedReplyEntity, TallyEntity]),
  ],
  providers: [EventStore, Projector, IdempotencyStore, EventReplayer, EventLogRestorer],
  exports: [EventStore, EventReplayer, EventLogRestorer],
})
export class EventStoreModule {}
