import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { EventPage, EventQuery, Verification, type Event } from './event.dto.js';
import { EventsService } from './events.service.js';

@Controller('v1/campaigns/:campaign')
export class EventsController {
  constructor(private readonly events: EventsService) {}

  @Route('GET', 'events', 'Read the log', { allow: 'storyteller', reply: EventPage })
  listEvents(@CurrentScope() scope: Scope, @Query() query: EventQuery): Promise<Page<Event>> {
    return this.events.list(scope, query);
  }

  @Route('GET', 'verify', 'Check every table against the log', {
    allow: 'storyteller',
    reply: Verification,
  })
  verify(@CurrentScope() scope: Scope): Promise<Verification> {
    return this.events.verify(scope);
  }
}
