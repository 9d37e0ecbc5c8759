import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Log } from './log.js';
import { Projector } from './projecting/projector.js';
import { RememberedReplies } from './remembered-replies.js';
import { Replay } from './replay.js';
import { Restorer } from './restorer.js';
import { CampaignRow } from './tables/campaign.table.js';
import { EventRow } from './tables/event.table.js';
import { RememberedReplyRow } from './tables/remembered-reply.table.js';
import { TallyRow } from './tables/tally.table.js';

@Module({
  imports: [
    DiscoveryModule,
    TypeOrmModule.forFeature([CampaignRow, EventRow, RememberedReplyRow, TallyRow]),
  ],
  providers: [Log, Projector, RememberedReplies, Replay, Restorer],
  exports: [Log, Replay, Restorer],
})
export class LogModule {}
