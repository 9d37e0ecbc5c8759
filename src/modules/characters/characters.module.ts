import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthModule } from '../../core/auth/auth.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { Births } from './birth-planner.js';
import { CharacterReader } from './character-reader.js';
import { CharacterTermEntity } from './character-term.entity.js';
import { CharacterProjection } from './character.projection.js';
import { CharacterEntity } from './character.entity.js';
import { CharactersController } from './characters.controller.js';
import { CharactersResolver } from './characters.resolver.js';
import { CharactersService } from './characters.service.js';
import { MergeService } from './merging/character-merger.js';
import { TeachingEntity } from './teaching.entity.js';

@Module({
  imports: [
    AuthModule,
    EventStoreModule,
    TimelineModule,
    DeedsModule,
    TypeOrmModule.forFeature([CharacterEntity, CharacterTermEntity, TeachingEntity]),
  ],
  controllers: [CharactersController],
  providers: [
    Births,
    MergeService,
    CharactersService,
    CharacterReader,
    CharactersResolver,
    CharacterProjection,
  ],
  exports: [CharactersService, CharacterReader],
})
export class CharactersModule {}
