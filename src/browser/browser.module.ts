import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { BeheadingsModule } from '../beheadings/beheadings.module.js';
import { CampaignsModule } from '../campaigns/campaigns.module.js';
import { CharactersModule } from '../characters/characters.module.js';
import { ChroniclesModule } from '../chronicles/chronicles.module.js';
import { DeedsModule } from '../deeds/deeds.module.js';
import { DuelsModule } from '../duels/duels.module.js';
import { GameModule } from '../game/game.module.js';
import { PlacesModule } from '../places/places.module.js';
import { ReportsModule } from '../reports/reports.module.js';
import { SearchModule } from '../search/search.module.js';
import { PagesModule } from '../wiki/pages/pages.module.js';
import { PicturesModule } from '../wiki/pictures/pictures.module.js';
import { AssetsController } from './assets.controller.js';
import { DuelPagesController } from './duels.controller.js';
import { HistoryController } from './history.controller.js';
import { HomeController } from './home.controller.js';
import { PageHooks } from './http/page-hooks.js';
import { KeyController } from './key.controller.js';
import { RecordsController } from './records.controller.js';

@Module({
  imports: [
    AccessModule,
    BeheadingsModule,
    CampaignsModule,
    CharactersModule,
    ChroniclesModule,
    DeedsModule,
    DuelsModule,
    GameModule,
    PagesModule,
    PicturesModule,
    PlacesModule,
    ReportsModule,
    SearchModule,
  ],
  controllers: [
    HomeController,
    KeyController,
    HistoryController,
    DuelPagesController,
    RecordsController,
    AssetsController,
  ],
  providers: [PageHooks],
})
export class BrowserModule {}
