import { Module } from '@nestjs/common';
import { LivesModule } from '../lives/lives.module.js';
import { AcquaintancesRepository } from './acquaintances.repository.js';
import { LineageController } from './lineage.controller.js';
import { LineageRepository } from './lineage.repository.js';
import { LineageResolver } from './lineage.resolver.js';
import { LineageService } from './lineage.service.js';
import { PathService } from './path.service.js';
import { LineageTreeService } from './tree/tree.service.js';

@Module({
  imports: [LivesModule],
  controllers: [LineageController],
  providers: [
    LineageService,
    LineageTreeService,
    PathService,
    AcquaintancesRepository,
    LineageRepository,
    LineageResolver,
  ],
  exports: [LineageRepository],
})
export class LineageModule {}
