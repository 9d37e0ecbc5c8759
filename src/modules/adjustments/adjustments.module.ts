import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { ADJUSTMENT } from './adjustment.kind.js';
import { AdjustmentsController } from './adjustments.controller.js';
import { AdjustmentsResolver } from './adjustments.resolver.js';

@Module({
  imports: [DeedsModule],
  controllers: [AdjustmentsController],
  providers: [AdjustmentsResolver],
})
export class AdjustmentsModule {
  static readonly deedKinds = [ADJUSTMENT];
}
