import { Module } from '@nestjs/common';
import { BacklinksModule } from '../../modules/backlinks/backlinks.module.js';
import { BeheadingsModule } from '../../modules/beheadings/beheadings.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { GroupsModule } from '../../modules/groups/groups.module.js';
import { LineageModule } from '../../modules/lineage/lineage.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { PortraitsModule } from '../../modules/portraits/portraits.module.js';
import { RelationshipsModule } from '../../modules/relationships/relationships.module.js';
import { StoryEventsModule } from '../../modules/story-events/story-events.module.js';
import { registerEntities } from '../../platform/database/register-entities.js';
import { PicturesModule } from '../pictures/pictures.module.js';
import { CharacterPageLoader } from './loaders/character-page-loader.js';
import { ChroniclePageLoader } from './loaders/chronicle-page-loader.js';
import { PageContentLoader } from './loaders/page-content-loader.js';
import { PlacePageLoader } from './loaders/place-page-loader.js';
import { PagesController } from './pages.controller.js';
import { PagesRepository } from './pages.repository.js';
import { PagesResolver } from './pages.resolver.js';
import { PagesService } from './pages.service.js';
import { PageTitleEntity } from './titles/page-title.entity.js';
import { PAGE_TITLE_PROJECTIONS } from './titles/page-title.projection.js';

@Module({
  imports: [
    BacklinksModule,
    BeheadingsModule,
    CharactersModule,
    ChroniclesModule,
    DeedsModule,
    GroupsModule,
    LineageModule,
    PicturesModule,
    PlacesModule,
    PortraitsModule,
    RelationshipsModule,
    StoryEventsModule,
    registerEntities([PageTitleEntity]),
  ],
  controllers: [PagesController],
  providers: [
    PagesService,
    PagesRepository,
    PagesResolver,
    PageContentLoader,
    CharacterPageLoader,
    ChroniclePageLoader,
    PlacePageLoader,
    ...PAGE_TITLE_PROJECTIONS,
  ],
  exports: [PagesService],
})
export class PagesModule {}
