import { Module } from '@nestjs/common';
import { LinkNameEntity, ProseLinkEntity } from '../../core/prose/link.entity.js';
import {
  DeedLinkProjection,
  LinkNameProjection,
  RecordLinkProjection,
} from '../../core/prose/link.projections.js';
import { registerEntities } from '../../platform/database/register-entities.js';
import { Character } from '../characters/character.dto.js';
import { Chronicle } from '../chronicles/chronicle.dto.js';
import { Group } from '../groups/group.dto.js';
import { Place } from '../places/place.dto.js';
import { LINKABLE_KINDS, PROSE_KINDS } from '../record-kinds.js';
import { StoryEvent } from '../story-events/story-event.dto.js';
import { createBacklinksController } from './backlinks.controller.js';
import { BacklinksRepository } from './backlinks.repository.js';
import { createBacklinksResolver } from './backlinks.resolver.js';
import { BacklinksService } from './backlinks.service.js';

@Module({
  imports: [registerEntities([LinkNameEntity, ProseLinkEntity])],
  controllers: LINKABLE_KINDS.map(({ name }) => createBacklinksController(name)),
  providers: [
    BacklinksService,
    BacklinksRepository,
    createBacklinksResolver('character', Character),
    createBacklinksResolver('place', Place),
    createBacklinksResolver('group', Group),
    createBacklinksResolver('story-event', StoryEvent),
    createBacklinksResolver('chronicle', Chronicle),
    DeedLinkProjection,
    ...PROSE_KINDS.map((kind) => ({
      provide: `${kind.name} link projection`,
      useValue: new RecordLinkProjection(kind),
    })),
    ...LINKABLE_KINDS.map(({ name }) => ({
      provide: `${name} link name projection`,
      useValue: new LinkNameProjection(name),
    })),
  ],
  exports: [BacklinksService],
})
export class BacklinksModule {}
