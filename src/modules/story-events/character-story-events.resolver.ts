import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../core/api/graphql/batched-loads.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Character } from '../characters/character.dto.js';
import { NestedStoryEventQuery } from './story-event-input.dto.js';
import { StoryEventPage, type StoryEvent } from './story-event.dto.js';
import { StoryEventsService } from './story-events.service.js';

@Resolver(() => Character)
export class CharacterStoryEventsResolver {
  constructor(private readonly service: StoryEventsService) {}

  @ResolveField(() => StoryEventPage, {
    description: 'The story events that the character has a part in, by date.',
  })
  storyEvents(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: NestedStoryEventQuery,
  ): Promise<Page<StoryEvent> | undefined> {
    return loadPage(scope, 'character storyEvents', id, query, (ids) =>
      this.service.listByCharacters(scope, ids, query),
    );
  }
}
