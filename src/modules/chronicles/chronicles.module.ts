import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthModule } from '../../core/auth/auth.module.js';
import { EventStoreModule } from '../../core/event-store/event-store.module.js';
import { AssignmentReader } from './assignments/assignment-reader.js';
import { AssignmentEntity } from './assignments/assignment.entity.js';
import { CharacterChroniclesController } from './character-chronicles.controller.js';
import { CharacterChroniclesResolver } from './character-chronicles.resolver.js';
import { ChronicleDependent } from './chronicle-dependent.js';
import { ChronicleReader } from './chronicle-reader.js';
import { ChronicleProjection } from './chronicle.projection.js';
import { ChronicleEntity } from './chronicle.entity.js';
import { ChroniclesController } from './chronicles.controller.js';
import { ChroniclesResolver } from './chronicles.resolver.js';
import { ChroniclesService } from './chronicles.service.js';
import { EntriesController } from './entries/entries.controller.js';
import { EntriesResolver } from './entries/entries.resolver.js';
import { EntriesService } from './entries/entries.service.js';
import { EntryReader } from './entries/entry-reader.js';
import { EntryProjection } from './entries/entry.projection.js';
import { EntryEntity } from './entries/entry.entity.js';
import { MentionEntity } from './entries/mention.entity.js';
import { VersionReader } from './entries/version-reader.js';
import { VersionEntity } from './entries/entry-version.entity.js';

@Module({
  imports: [
    AuthModule,
    EventStoreModule,
    TypeOrmModule.forFeature([
      ChronicleEntity,
      AssignmentEntity,
      EntryEntity,
      MentionEntity,
      VersionEntity,
    ]),
  ],
  controllers: [ChroniclesController, EntriesController, CharacterChroniclesController],
  providers: [
    ChroniclesService,
    EntriesService,
    ChronicleReader,
    EntryReader,
    VersionReader,
    AssignmentReader,
    ChroniclesResolver,
    EntriesResolver,
    CharacterChroniclesResolver,
    ChronicleProjection,
    EntryProjection,
    ChronicleDependent,
  ],
  exports: [ChronicleReader, EntryReader],
})
export class ChroniclesModule {}
