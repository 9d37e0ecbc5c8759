import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { FIRST_DEATH } from './first-death.kind.js';
import { FirstDeathsController } from './first-deaths.controller.js';
import { FirstDeathsResolver } from './first-deaths.resolver.js';

@Module({
  imports: [DeedsModule],
  controllers: [FirstDeathsController],
  providers: [FirstDeathsResolver],
})
export class FirstDeathsModule {
  static readonly deedKinds = [FIRST_DEATH];
}
