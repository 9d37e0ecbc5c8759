import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Log } from './log.js';
import { Projector } from './projecting/projector.js';
import { RememberedReplies } from './remembered-replies.js';
import { Replay } from './replay.js';
import { Restorer } from './restorer.js';
import { CampaignRow } from './entities/campaign.entity.js';
import { EventRow } from './entities/event.entity.js';
import { RememberedReplyRow } from './entities/remembered-reply.entity.js';
import { TallyRow } from './entities/tally.entity.js';

@Module({
  imports: [
    DiscoveryModule,
    TypeOrmModule.forFeature([CampaignRow, EventRow, RememberedReplyRow, TallyRow]),
  ],
  providers: [Log, Projector, RememberedReplies, Replay, Restorer],
  exports: [Log, Replay, Restorer],
})
export class LogModule {}
