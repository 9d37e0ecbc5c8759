import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { VisibleOrderLoader } from '../visibility/order/visible-order-loader.js';
import { VisibleOrderRepository } from '../visibility/order/visible-order.repository.js';
import { DEED_TABLES } from './entities/deed.entity.js';
import { TransferEntity } from './entities/transfer.entity.js';
import { DeedProjection } from './events/deed.projection.js';
import { TransferProjection } from './events/transfer.projection.js';
import { TimelineStore } from './timeline-store.js';
import { TimelineRepository } from './timeline.repository.js';

@Module({
  imports: [TypeOrmModule.forFeature([...DEED_TABLES, TransferEntity])],
  providers: [
    TimelineStore,
    TimelineRepository,
    DeedProjection,
    TransferProjection,
    VisibleOrderLoader,
    VisibleOrderRepository,
  ],
  exports: [TimelineStore, TimelineRepository, VisibleOrderLoader],
})
export class TimelineModule {}
