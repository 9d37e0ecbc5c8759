import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DeedsModule } from '../deeds/deeds.module.js';
import { BirthPlanner } from './birth-planner.js';
import { CharacterTermEntity } from './character-term.entity.js';
import { CharacterWriter } from './character-writer.js';
import { CharacterEntity } from './character.entity.js';
import { CharacterProjection } from './character.projection.js';
import { CharactersController } from './characters.controller.js';
import { CharactersRepository } from './characters.repository.js';
import { CharactersResolver } from './characters.resolver.js';
import { CharactersService } from './characters.service.js';
import { CharacterMerger } from './merging/character-merger.js';
import { TeachingEntity } from './teaching.entity.js';

@Module({
  imports: [
    DeedsModule,
    TypeOrmModule.forFeature([CharacterEntity, CharacterTermEntity, TeachingEntity]),
  ],
  controllers: [CharactersController],
  providers: [
    CharactersService,
    CharactersRepository,
    CharactersResolver,
    CharacterProjection,
    CharacterWriter,
    CharacterMerger,
    BirthPlanner,
  ],
  exports: [CharactersService],
})
export class CharactersModule {}
