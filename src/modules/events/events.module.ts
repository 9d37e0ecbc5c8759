import { Module } from '@nestjs/common';
import { LogModule } from '../../core/event-store/log.module.js';
import { EventsController } from './events.controller.js';
import { EventsResolver } from './events.resolver.js';
import { EventsService } from './events.service.js';

@Module({
  imports: [LogModule],
  controllers: [EventsController],
  providers: [EventsService, EventsResolver],
})
export class EventsModule {}
