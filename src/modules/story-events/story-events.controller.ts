import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { StoryEventInput, StoryEventPatch, StoryEventQuery } from './story-event-input.dto.js';
import { StoryEvent, StoryEventPage } from './story-event.dto.js';
import { StoryEventsService } from './story-events.service.js';

const WRITE = { ...STORYTELLER_WRITE, reply: StoryEvent, problems: ['unknown-reference'] } as const;

@ApiTags('Story events')
@Controller('v1/campaigns/:campaign/story-events')
export class StoryEventsController {
  constructor(private readonly service: StoryEventsService) {}

  @Route('GET', '', 'List story events', { allow: 'readers', asOf: true, reply: StoryEventPage })
  listStoryEvents(
    @CurrentScope() scope: Scope,
    @Query() query: StoryEventQuery,
  ): Promise<Page<StoryEvent>> {
    return this.service.list(scope, query);
  }

  @Route('POST', '', 'Add a story event', WRITE)
  createStoryEvent(
    @CurrentScope() scope: Scope,
    @Body() input: StoryEventInput,
  ): Promise<StoryEvent> {
    return this.service.create(scope, input);
  }

  @Route('GET', ':storyEvent', 'Read a story event', {
    allow: 'readers',
    asOf: true,
    reply: StoryEvent,
  })
  getStoryEvent(
    @CurrentScope() scope: Scope,
    @Param('storyEvent') id: string,
  ): Promise<StoryEvent> {
    return this.service.find(scope, id);
  }

  @Route('PUT', ':storyEvent', 'Add or change a story event', { ...WRITE, upserts: true })
  putStoryEvent(
    @CurrentScope() scope: Scope,
    @Param('storyEvent') name: string,
    @Body() input: StoryEventInput,
  ): Promise<PutReply<StoryEvent>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', ':storyEvent', 'Change a story event', WRITE)
  updateStoryEvent(
    @CurrentScope() scope: Scope,
    @Param('storyEvent') id: string,
    @Body() patch: StoryEventPatch,
  ): Promise<StoryEvent> {
    return this.service.update(scope, id, patch);
  }

  @Route('DELETE', ':storyEvent', 'Delete a story event', STORYTELLER_WRITE)
  deleteStoryEvent(@CurrentScope() scope: Scope, @Param('storyEvent') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }
}
