import { Module } from '@nestjs/common';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { EventsController } from './events.controller.js';
import { EventsRepository } from './events.repository.js';
import { EventsResolver } from './events.resolver.js';
import { EventsService } from './events.service.js';

@Module({
  imports: [EventStoreModule],
  controllers: [EventsController],
  providers: [EventsRepository, EventsService, EventsResolver],
})
export class EventsModule {}
