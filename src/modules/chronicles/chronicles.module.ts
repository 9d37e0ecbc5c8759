import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ContinuityModule } from '../continuity/continuity.module.js';
import { KeysModule } from '../keys/keys.module.js';
import { AssignmentsService } from './assignments.service.js';
import { CharacterChroniclesController } from './character-chronicles.controller.js';
import { CharacterChroniclesResolver } from './character-chronicles.resolver.js';
import { ChronicleAuthorship } from './chronicle-authorship.js';
import { ChronicleAuthorshipRepository } from './chronicle-authorship.repository.js';
import { ChronicleDependent } from './chronicle-dependent.js';
import { AssignmentEntity, ChronicleEntity } from './chronicle.entity.js';
import { ChronicleProjection } from './chronicle.projection.js';
import { ChroniclesController } from './chronicles.controller.js';
import { ChroniclesRepository } from './chronicles.repository.js';
import { ChroniclesResolver } from './chronicles.resolver.js';
import { ChroniclesService } from './chronicles.service.js';
import { DiariesController } from './diaries/diaries.controller.js';
import { DiariesResolver } from './diaries/diaries.resolver.js';
import { DiaryDependent } from './diaries/diary-dependent.js';
import { DependentEntriesRepository } from './entries/dependent-entries.repository.js';
import { EntriesController } from './entries/entries.controller.js';
import { EntriesRepository } from './entries/entries.repository.js';
import { EntriesResolver } from './entries/entries.resolver.js';
import { EntriesService } from './entries/entries.service.js';
import { EntryWriter } from './entries/entry-writer.js';
import { EntryEntity, EntryVersionEntity, MentionEntity } from './entries/entry.entity.js';
import { EntryProjection, EntryVersionProjection } from './entries/entry.projection.js';

@Module({
  imports: [
    ContinuityModule,
    KeysModule,
    registerEntities([ChronicleEntity, AssignmentEntity]),
    registerEntities([EntryEntity, MentionEntity, EntryVersionEntity]),
  ],
  controllers: [
    ChroniclesController,
    EntriesController,
    CharacterChroniclesController,
    DiariesController,
  ],
  providers: [
    ChroniclesService,
    AssignmentsService,
    ChroniclesRepository,
    ChroniclesResolver,
    ChronicleProjection,
    ChronicleDependent,
    ChronicleAuthorship,
    ChronicleAuthorshipRepository,
    EntriesService,
    EntryWriter,
    EntriesRepository,
    DependentEntriesRepository,
    EntriesResolver,
    EntryProjection,
    EntryVersionProjection,
    CharacterChroniclesResolver,
    DiariesResolver,
    DiaryDependent,
  ],
  exports: [ChroniclesService, EntriesService, EntriesRepository],
})
export class ChroniclesModule {}
