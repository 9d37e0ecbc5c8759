import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DEED_TABLES } from './entities/deed.entity.js';
import { TransferEntity } from './entities/transfer.entity.js';
import { DeedProjection } from './events/deed.projection.js';
import { TransferProjection } from './events/transfer.projection.js';
import { TimelineStore } from './timeline-store.js';
import { TimelineRepository } from './timeline.repository.js';

@Module({
  imports: [TypeOrmModule.forFeature([...DEED_TABLES, TransferEntity])],
  providers: [TimelineStore, TimelineRepository, DeedProjection, TransferProjection],
  exports: [TimelineStore, TimelineRepository],
})
export class TimelineModule {}
