import { Module } from '@nestjs/common';
import { BreachesController } from './breaches.controller.js';
import { BreachesRepository } from './breaches.repository.js';
import { BreachesResolver } from './breaches.resolver.js';
import { BreachesService } from './breaches.service.js';

@Module({
  controllers: [BreachesController],
  providers: [BreachesService, BreachesRepository, BreachesResolver],
  exports: [BreachesRepository],
})
export class BreachesModule {}
