import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { DuelsModule } from '../duels/duels.module.js';
import { HistoryModule } from '../history/history.module.js';
import { KeysModule } from '../keys/keys.module.js';
import { PlacesModule } from '../places/places.module.js';
import { DuelCheck } from './checks/duel-check.js';
import { ExternalIdCheck } from './checks/external-id-check.js';
import { LaterEdits } from './checks/later-edits.js';
import { OptionsCheck } from './checks/options-check.js';
import { PlaceCheck } from './checks/place-check.js';
import { ReferenceCheck } from './checks/reference-check.js';
import { RelationshipCheck } from './checks/relationship-check.js';
import { RevealCheck } from './checks/reveal-check.js';
import { SecretFieldCheck } from './checks/secret-field-check.js';
import { SlugCheck } from './checks/slug-check.js';
import { UndoChecks } from './checks/undo-checks.js';
import { ConflictExplainer } from './conflict-explainer.js';
import { LaterRevisionsRepository } from './later-revisions.repository.js';
import { OwnUndoGuard } from './own-undo-guard.js';
import { OwnUndoRepository } from './own-undo.repository.js';
import { PastStatesRepository } from './past-states.repository.js';
import { ReversedTransfersRepository } from './reversed-transfers.repository.js';
import { TimelineReverter } from './timeline-reverter.js';
import { UndoPlanner } from './undo-planner.js';
import { UndoWriter } from './undo-writer.js';
import { UndoController } from './undo.controller.js';
import { UndoResolver } from './undo.resolver.js';
import { UndoService } from './undo.service.js';
import { UndoneRevisionEntity } from './undone-revision.entity.js';
import { UndoneRevisionProjection } from './undone-revision.projection.js';

@Module({
  imports: [
    CampaignsModule,
    DeedsModule,
    DuelsModule,
    HistoryModule,
    KeysModule,
    PlacesModule,
    registerEntities([UndoneRevisionEntity]),
  ],
  controllers: [UndoController],
  providers: [
    UndoService,
    UndoResolver,
    UndoPlanner,
    UndoWriter,
    TimelineReverter,
    ConflictExplainer,
    UndoChecks,
    OwnUndoGuard,
    OwnUndoRepository,
    ReferenceCheck,
    SlugCheck,
    ExternalIdCheck,
    DuelCheck,
    PlaceCheck,
    RelationshipCheck,
    OptionsCheck,
    RevealCheck,
    SecretFieldCheck,
    LaterEdits,
    PastStatesRepository,
    LaterRevisionsRepository,
    ReversedTransfersRepository,
    UndoneRevisionProjection,
  ],
})
export class UndoModule {}
