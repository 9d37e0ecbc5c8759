import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthModule } from '../../core/auth/auth.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { DuelDependent } from './duel-dependent.js';
import { DuelProjection } from './duel.projection.js';
import { DuelsController } from './duels.controller.js';
import { DuelsResolver } from './duels.resolver.js';
import { DuelsService } from './duels.service.js';
import { DuelWriter } from './combat/duel-writer.js';
import { Enlister } from './combat/duel-participant-resolver.js';
import { Lander } from './combat/duel-outcome-recorder.js';
import { DuelReader } from './duel-loader.js';
import { DuelEntity } from './entities/duel.entity.js';
import { EngagementEntity } from './entities/engagement.entity.js';
import { ExchangeEntity } from './entities/exchange.entity.js';

@Module({
  imports: [
    AuthModule,
    EventStoreModule,
    TimelineModule,
    DeedsModule,
    TypeOrmModule.forFeature([DuelEntity, ExchangeEntity, EngagementEntity]),
  ],
  controllers: [DuelsController],
  providers: [
    DuelsService,
    DuelsResolver,
    DuelReader,
    DuelWriter,
    Enlister,
    Lander,
    DuelProjection,
    DuelDependent,
  ],
  exports: [DuelReader],
})
export class DuelsModule {}
