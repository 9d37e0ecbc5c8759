import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { BreachesModule } from '../breaches/breaches.module.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { LineageModule } from '../lineage/lineage.module.js';
import { CharacterEntity, CharacterTermEntity, TeachingEntity } from './character.entity.js';
import { CharacterProjection } from './character.projection.js';
import { CharactersController } from './characters.controller.js';
import { CharactersRepository } from './characters.repository.js';
import { CharactersResolver } from './characters.resolver.js';
import { CharactersService } from './characters.service.js';
import { HeadCountEntity } from './rankings/head-count.entity.js';
import { HeadCountProjection } from './rankings/head-count.projection.js';
import { RankingsRepository } from './rankings/rankings.repository.js';
import { BirthPlanner } from './writing/birth-planner.js';
import { CharacterWriter } from './writing/character-writer.js';
import { DeathPlanner } from './writing/death-planner.js';
import { MergePlanner } from './writing/merge-planner.js';

@Module({
  imports: [
    BreachesModule,
    ContinuityModule,
    DeedsModule,
    LineageModule,
    registerEntities([CharacterEntity, CharacterTermEntity, HeadCountEntity, TeachingEntity]),
  ],
  controllers: [CharactersController],
  providers: [
    CharactersService,
    CharactersRepository,
    CharactersResolver,
    CharacterProjection,
    CharacterWriter,
    BirthPlanner,
    HeadCountProjection,
    RankingsRepository,
    DeathPlanner,
    MergePlanner,
  ],
  exports: [CharactersService, CharactersRepository, RankingsRepository],
})
export class CharactersModule {}
