import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessModule } from '../access/access.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { LogModule } from '../log/log.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { DuelProjection } from './duel.projection.js';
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
  providers: [DuelReader, DuelProjection],
  exports: [DuelReader],
})
export class DuelsModule {}
