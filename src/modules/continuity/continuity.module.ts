import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ContinuityChecker } from './continuity-checker.js';
import { ContinuityController } from './continuity.controller.js';
import { ContinuityRepository } from './continuity.repository.js';
import { ContinuityResolver } from './continuity.resolver.js';
import { ContinuityService } from './continuity.service.js';
import { InvolvementsRepository } from './dates/involvements.repository.js';
import { DuplicateFinder } from './duplicates/duplicate-finder.js';
import { SPELLED_KINDS, SpellingEntity } from './duplicates/spelling.entity.js';
import { SpellingProjection } from './duplicates/spelling.projection.js';
import { SpellingsRepository } from './duplicates/spellings.repository.js';

@Module({
  imports: [registerEntities([SpellingEntity])],
  controllers: [ContinuityController],
  providers: [
    ContinuityService,
    ContinuityRepository,
    ContinuityResolver,
    ContinuityChecker,
    InvolvementsRepository,
    DuplicateFinder,
    SpellingsRepository,
    ...SPELLED_KINDS.map((name) => ({
      provide: `${name} spelling projection`,
      useValue: new SpellingProjection(name),
    })),
  ],
  exports: [ContinuityChecker],
})
export class ContinuityModule {}
