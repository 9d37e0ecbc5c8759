import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { EventStore } from './event-store.js';
import { Projector } from './projections/projector.js';
import { IdempotencyStore } from './idempotency-store.js';
import { EventReplayer } from './event-replayer.js';
import { EventLogRestorer } from './event-log-restorer.js';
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
