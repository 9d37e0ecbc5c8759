import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DeedProjection } from './events/deed.projection.js';
import { TransferProjection } from './events/transfer.projection.js';
import { DeedRow } from './tables/deed.table.js';
import { FormerPositionRow } from './tables/former-position.table.js';
import { LifeRow } from './tables/life.table.js';
import { PartRow } from './tables/part.table.js';
import { TransferRow } from './tables/transfer.table.js';
import { Timeline } from './timeline.js';

@Module({
  imports: [TypeOrmModule.forFeature([DeedRow, PartRow, LifeRow, FormerPositionRow, TransferRow])],
  providers: [Timeline, DeedProjection, TransferProjection],
  exports: [Timeline],
})
export class TimelineModule {}
