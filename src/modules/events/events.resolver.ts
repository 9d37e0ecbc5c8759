import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { EventPage, EventQuery, Verification, type Event } from './event.dto.js';
import { EventsService } from './events.service.js';

/** Verifying replays the whole log, so its cost lets a query ask for it only once. */
const VERIFY_COST = LIMITS.graphqlCost * 0.6;

@Resolver()
export class EventsResolver {
  constructor(private readonly service: EventsService) {}

  @QueryField(() => EventPage, 'Reads the log.', { allow: 'storyteller' })
  events(@CurrentScope() scope: Scope, @Args() query: EventQuery): Promise<Page<Event>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Verification, 'Checks every table against the log.', {
    allow: 'storyteller',
    complexity: VERIFY_COST,
  })
  verify(@CurrentScope() scope: Scope): Promise<Verification> {
    return this.service.verify(scope);
  }
}
