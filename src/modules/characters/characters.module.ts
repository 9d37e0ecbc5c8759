import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DeedsModule } from '../deeds/deeds.module.js';
import { BirthPlanner } from './birth.js';
import { CharacterWriter } from './character-writer.js';
import { CharacterEntity, CharacterTermEntity, TeachingEntity } from './character.entity.js';
import { CharacterProjection } from './character.projection.js';
import { CharactersController } from './characters.controller.js';
import { CharactersRepository } from './characters.repository.js';
import { CharactersResolver } from './characters.resolver.js';
import { CharactersService } from './characters.service.js';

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
    BirthPlanner,
  ],
  exports: [CharactersService],
})
export class CharactersModule {}
