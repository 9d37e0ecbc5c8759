import { Module } from '@nestjs/common';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { DeedDrafter } from './deed-drafter.js';
import { DeedPresenter } from './deed-presenter.js';
import { DeedUpserter } from './deed-upserter.js';
import { DeedWriter } from './deed-writer.js';
import { DeedsRepository } from './deeds.repository.js';
import { DeedsService } from './deeds.service.js';
import { DiceSlugResolver } from './dice-slug-resolver.js';
import { DeedMasker } from './secrets/deed-masker.js';
import { DeedMaskingRepository } from './secrets/deed-masking.repository.js';

const SHARED = [
  DeedsService,
  DeedsRepository,
  DeedDrafter,
  DeedUpserter,
  DeedWriter,
  DeedPresenter,
  DeedMasker,
  DiceSlugResolver,
];

/** What all kinds of deed share. The kinds' modules import this one, so it has no routes. */
@Module({
  imports: [ContinuityModule],
  providers: [...SHARED, DeedMaskingRepository],
  exports: SHARED,
})
export class DeedsModule {}
