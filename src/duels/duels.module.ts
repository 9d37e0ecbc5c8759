import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessModule } from '../access/access.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { LogModule } from '../log/log.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { DuelDependent } from './duel-dependent.js';
import { DuelProjection } from './duel.projection.js';
import { DuelsController } from './duels.controller.js';
import { DuelsResolver } from './duels.resolver.js';
import { DuelsService } from './duels.service.js';
import { DuelWriter } from './fighting/duel-writer.js';
import { Enlister } from './fighting/enlister.js';
import { Lander } from './fighting/lander.js';
import { DuelReader } from './reading/duel-reader.js';
import { DuelRow } from './tables/duel.table.js';
import { EngagementRow } from './tables/engagement.table.js';
import { ExchangeRow } from './tables/exchange.table.js';

@Module({
  imports: [
    AccessModule,
    LogModule,
    TimelineModule,
    DeedsModule,
    TypeOrmModule.forFeature([DuelRow, ExchangeRow, EngagementRow]),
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
