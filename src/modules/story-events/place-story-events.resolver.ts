import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../core/api/graphql/batched-loads.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Place } from '../places/place.dto.js';
import { NestedStoryEventQuery } from './story-event-input.dto.js';
import { StoryEventPage, type StoryEvent } from './story-event.dto.js';
import { StoryEventsService } from './story-events.service.js';

@Resolver(() => Place)
export class PlaceStoryEventsResolver {
  constructor(private readonly service: StoryEventsService) {}

  @ResolveField(() => StoryEventPage, {
    description: 'The story events at this place or within it, by date.',
  })
  storyEvents(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Place,
    @Args() query: NestedStoryEventQuery,
  ): Promise<Page<StoryEvent> | undefined> {
    return loadPage(scope, 'place storyEvents', id, query, (ids) =>
      this.service.listByPlaces(scope, ids, query),
    );
  }
}
