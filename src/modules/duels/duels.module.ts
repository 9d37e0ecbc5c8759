import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { CharactersModule } from '../characters/characters.module.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { ChallengeWriter } from './combat/challenge-writer.js';
import { DuelOpener } from './combat/duel-opener.js';
import { DuelOutcomeRecorder } from './combat/duel-outcome-recorder.js';
import { DuelParticipantResolver } from './combat/duel-participant-resolver.js';
import { DuelWriter } from './combat/duel-writer.js';
import { DuelDependent } from './duel-dependent.js';
import { DuelLoader } from './duel-loader.js';
import { DuelSecrecy } from './duel-secrecy.js';
import { DuelEntity, EngagementEntity, ExchangeEntity } from './duel.entity.js';
import { DuelProjection } from './duel.projection.js';
import { DuelsController } from './duels.controller.js';
import { DuelsRepository } from './duels.repository.js';
import { DuelsResolver } from './duels.resolver.js';
import { DuelsService } from './duels.service.js';
import { ExchangesService } from './exchanges.service.js';

@Module({
  imports: [
    CharactersModule,
    ContinuityModule,
    DeedsModule,
    registerEntities([DuelEntity, ExchangeEntity, EngagementEntity]),
  ],
  controllers: [DuelsController],
  providers: [
    DuelsService,
    ExchangesService,
    DuelsResolver,
    DuelsRepository,
    DuelLoader,
    DuelWriter,
    DuelParticipantResolver,
    DuelOpener,
    ChallengeWriter,
    DuelOutcomeRecorder,
    DuelProjection,
    DuelDependent,
    DuelSecrecy,
  ],
  exports: [DuelsService, ExchangesService, DuelsRepository],
})
export class DuelsModule {}
