import { Module } from '@nestjs/common';
import { AcquaintancesRepository } from './acquaintances.repository.js';
import { LineageController } from './lineage.controller.js';
import { LineageRepository } from './lineage.repository.js';
import { LineageResolver } from './lineage.resolver.js';
import { LineageService } from './lineage.service.js';
import { PathService } from './path.service.js';

@Module({
  controllers: [LineageController],
  providers: [
    LineageService,
    PathService,
    AcquaintancesRepository,
    LineageRepository,
    LineageResolver,
  ],
  exports: [LineageRepository],
})
export class LineageModule {}
