import { Module } from '@nestjs/common';
import { DeedsModule } from '../deeds/deeds.module.js';
import { BEHEADING } from './beheading.kind.js';
import { BeheadingsController } from './beheadings.controller.js';
import { BeheadingsResolver } from './beheadings.resolver.js';
import { BeheadingsService } from './beheadings.service.js';

@Module({
  imports: [DeedsModule],
  controllers: [BeheadingsController],
  providers: [BeheadingsService, BeheadingsResolver],
  exports: [BeheadingsService],
})
export class BeheadingsModule {
  static readonly deedKinds = [BEHEADING];
}
