import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { HiddenGainsRepository } from '../visibility/hidden-gains.repository.js';
import { VisibleOrderLoader } from '../visibility/order/visible-order-loader.js';
import { VisibleOrderRepository } from '../visibility/order/visible-order.repository.js';
import { SubstituteHeirLoader } from '../visibility/substitute-heirs/substitute-heir-loader.js';
import { SubstituteHeirRepository } from '../visibility/substitute-heirs/substitute-heir.repository.js';
import { DEED_TABLES } from './entities/deed.entity.js';
import { TransferEntity } from './entities/transfer.entity.js';
import { DeedProjection } from './events/deed.projection.js';
import { TransferProjection } from './events/transfer.projection.js';
import { TimelineSourceRepository } from './timeline-source.repository.js';
import { TimelineStore } from './timeline-store.js';
import { TimelineRepository } from './timeline.repository.js';

@Module({
  imports: [registerEntities([...DEED_TABLES, TransferEntity])],
  providers: [
    TimelineStore,
    TimelineRepository,
    TimelineSourceRepository,
    DeedProjection,
    TransferProjection,
    VisibleOrderLoader,
    VisibleOrderRepository,
    SubstituteHeirLoader,
    SubstituteHeirRepository,
    HiddenGainsRepository,
  ],
  exports: [
    TimelineStore,
    TimelineRepository,
    VisibleOrderLoader,
    SubstituteHeirLoader,
    HiddenGainsRepository,
  ],
})
export class TimelineModule {}
