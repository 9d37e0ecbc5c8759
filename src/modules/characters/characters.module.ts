import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessModule } from '../../core/auth/access.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { LogModule } from '../../core/event-store/log.module.js';
import { TimelineModule } from '../../core/timeline/timeline.module.js';
import { Births } from './births.js';
import { CharacterReader } from './character-reader.js';
import { CharacterTermRow } from './character-term.entity.js';
import { CharacterProjection } from './character.projection.js';
import { CharacterRow } from './character.entity.js';
import { CharactersController } from './characters.controller.js';
import { CharactersResolver } from './characters.resolver.js';
import { CharactersService } from './characters.service.js';
import { MergeService } from './merging/merge.service.js';
import { TeachingRow } from './teaching.entity.js';

@Module({
  imports: [
    AccessModule,
    LogModule,
    TimelineModule,
    DeedsModule,
    TypeOrmModule.forFeature([CharacterRow, CharacterTermRow, TeachingRow]),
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
