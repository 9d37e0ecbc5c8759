import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthModule } from '../../core/auth/auth.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { SearchDocumentEntity } from './indexing/search-document.entity.js';
import {
  CharacterSearchProjection,
  ChronicleSearchProjection,
  EntrySearchProjection,
  PlaceSearchProjection,
} from './indexing/search.projection.js';
import { SearchController } from './search.controller.js';
import { SearchResolver } from './search.resolver.js';
import { SearchService } from './search.service.js';
import { TimelineService } from './chronology/chronology.service.js';

@Module({
  imports: [AuthModule, DeedsModule, TypeOrmModule.forFeature([SearchDocumentEntity])],
  controllers: [SearchController],
  providers: [
    SearchService,
    TimelineService,
    SearchResolver,
    CharacterSearchProjection,
    PlaceSearchProjection,
    ChronicleSearchProjection,
    EntrySearchProjection,
  ],
  exports: [TimelineService],
})
export class SearchModule {}
