import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { StoryEventInput, StoryEventPatch, StoryEventQuery } from './story-event-input.dto.js';
import { StoryEvent, StoryEventPage } from './story-event.dto.js';
import { StoryEventsService } from './story-events.service.js';

const CHANGE = { ...STORYTELLER_WRITE, ifMatch: true } as const;

@Resolver()
export class StoryEventsResolver {
  constructor(private readonly service: StoryEventsService) {}

  @QueryField(() => StoryEventPage, 'Lists story events.', { allow: 'readers', asOf: true })
  storyEvents(
    @CurrentScope() scope: Scope,
    @Args() query: StoryEventQuery,
  ): Promise<Page<StoryEvent>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => StoryEvent, 'Reads a story event.', { allow: 'readers', asOf: true })
  storyEvent(@CurrentScope() scope: Scope, @Id() id: string): Promise<StoryEvent> {
    return this.service.find(scope, id);
  }

  @MutationField(() => StoryEvent, 'Adds a story event.', STORYTELLER_WRITE)
  createStoryEvent(
    @CurrentScope() scope: Scope,
    @Args('input') input: StoryEventInput,
  ): Promise<StoryEvent> {
    return this.service.create(scope, input);
  }

  @MutationField(() => StoryEvent, 'Adds or changes a story event.', {
    ...STORYTELLER_WRITE,
    upserts: true,
  })
  async putStoryEvent(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: StoryEventInput,
  ): Promise<StoryEvent> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => StoryEvent, 'Changes a story event.', CHANGE)
  updateStoryEvent(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: StoryEventPatch,
  ): Promise<StoryEvent> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a story event.', CHANGE)
  deleteStoryEvent(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }
}
