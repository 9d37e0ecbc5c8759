import { Module } from '@nestjs/common';
import { registerEntities } from '../../platform/database/register-entities.js';
import { ChroniclesModule } from '../chronicles/chronicles.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { RECORD_KINDS } from '../record-kinds.js';
import { StoryEventsModule } from '../story-events/story-events.module.js';
import { ChronologyService } from './chronology/chronology.service.js';
import { SearchDocumentEntity } from './indexing/search-document.entity.js';
import {
  DeedSearchProjection,
  DuelSearchProjection,
  SearchProjection,
} from './indexing/search.projection.js';
import { SearchController } from './search.controller.js';
import { SearchRepository } from './search.repository.js';
import { SearchResolver } from './search.resolver.js';
import { SearchService } from './search.service.js';

@Module({
  imports: [
    ChroniclesModule,
    DeedsModule,
    StoryEventsModule,
    registerEntities([SearchDocumentEntity]),
  ],
  controllers: [SearchController],
  providers: [
    SearchService,
    SearchRepository,
    ChronologyService,
    SearchResolver,
    DeedSearchProjection,
    DuelSearchProjection,
    ...RECORD_KINDS.map(({ name }) => ({
      provide: `${name} search projection`,
      useValue: new SearchProjection(name),
    })),
  ],
})
export class SearchModule {}
