import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { BeheadingsModule } from '../../modules/beheadings/beheadings.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { LineageModule } from '../../modules/lineage/lineage.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { PicturesModule } from '../pictures/pictures.module.js';
import { PageContentLoader } from './content/page-content-loader.js';
import { PagesController } from './pages.controller.js';
import { PagesRepository } from './pages.repository.js';
import { PagesResolver } from './pages.resolver.js';
import { PagesService } from './pages.service.js';
import { PageTitleEntity } from './titles/page-title.entity.js';
import { PAGE_TITLE_PROJECTIONS } from './titles/page-title.projection.js';

@Module({
  imports: [
    BeheadingsModule,
    CharactersModule,
    ChroniclesModule,
    DeedsModule,
    LineageModule,
    PicturesModule,
    PlacesModule,
    TypeOrmModule.forFeature([PageTitleEntity]),
  ],
  controllers: [PagesController],
  providers: [
    PagesService,
    PagesRepository,
    PagesResolver,
    PageContentLoader,
    ...PAGE_TITLE_PROJECTIONS,
  ],
  exports: [PagesService],
})
export class PagesModule {}
