import { Module } from '@nestjs/common';
import { DatesController } from './dates.controller.js';
import { DatesRepository } from './dates.repository.js';
import { DatesResolver } from './dates.resolver.js';
import { DatesService } from './dates.service.js';

@Module({
  controllers: [DatesController],
  providers: [DatesService, DatesRepository, DatesResolver],
})
export class DatesModule {}
