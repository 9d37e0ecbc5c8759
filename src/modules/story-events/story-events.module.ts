import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { CharacterStoryEventsResolver } from './character-story-events.resolver.js';
import { PlaceStoryEventsResolver } from './place-story-events.resolver.js';
import { StoryEventDependent } from './story-event-dependent.js';
import { StoryEventEntity, StoryEventPersonEntity } from './story-event.entity.js';
import { StoryEventProjection } from './story-event.projection.js';
import { StoryEventsController } from './story-events.controller.js';
import { StoryEventsRepository } from './story-events.repository.js';
import { StoryEventsResolver } from './story-events.resolver.js';
import { StoryEventsService } from './story-events.service.js';

@Module({
  imports: [ContinuityModule, registerEntities([StoryEventEntity, StoryEventPersonEntity])],
  controllers: [StoryEventsController],
  providers: [
    StoryEventsService,
    StoryEventsRepository,
    StoryEventsResolver,
    CharacterStoryEventsResolver,
    PlaceStoryEventsResolver,
    StoryEventProjection,
    StoryEventDependent,
  ],
  exports: [StoryEventsService, StoryEventsRepository],
})
export class StoryEventsModule {}
