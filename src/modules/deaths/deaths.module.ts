import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { DEATH } from './death.kind.js';
import { DeathsController } from './deaths.controller.js';
import { DeathsRepository } from './deaths.repository.js';
import { DeathsResolver } from './deaths.resolver.js';
import { DeathsService } from './deaths.service.js';
import { KillerDependent } from './killer-dependent.js';

@Module({
  imports: [DeedsModule],
  controllers: [DeathsController],
  providers: [DeathsService, DeathsRepository, DeathsResolver, KillerDependent],
  exports: [DeathsService],
})
export class DeathsModule {
  static readonly deedKinds = [DEATH];
}
