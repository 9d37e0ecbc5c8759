import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DeedProjection } from './events/deed.projection.js';
import { TransferProjection } from './events/transfer.projection.js';
import { DeedRow } from './entities/deed.entity.js';
import { FormerPositionRow } from './entities/former-position.entity.js';
import { LifeRow } from './entities/life.entity.js';
import { PartRow } from './entities/part.entity.js';
import { TransferRow } from './entities/transfer.entity.js';
import { Timeline } from './timeline.js';

@Module({
  imports: [TypeOrmModule.forFeature([DeedRow, PartRow, LifeRow, FormerPositionRow, TransferRow])],
  providers: [Timeline, DeedProjection, TransferProjection],
  exports: [Timeline],
})
export class TimelineModule {}
