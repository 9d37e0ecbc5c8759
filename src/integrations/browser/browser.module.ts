import { Module } from '@nestjs/common';
import { BeheadingsModule } from '../../modules/beheadings/beheadings.module.js';
import { CampaignsModule } from '../../modules/campaigns/campaigns.module.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { DuelsModule } from '../../modules/duels/duels.module.js';
import { GameModule } from '../../modules/game/game.module.js';
import { InvitesModule } from '../../modules/invites/invites.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { PortraitsModule } from '../../modules/portraits/portraits.module.js';
import { ReportsModule } from '../../modules/reports/reports.module.js';
import { SearchModule } from '../../modules/search/search.module.js';
import { PicturesModule } from '../pictures/pictures.module.js';
import { PagesModule } from '../wiki-pages/pages.module.js';
import { AssetsController } from './assets.controller.js';
import { DuelPagesController } from './duels.controller.js';
import { HistoryController } from './history.controller.js';
import { HomeController } from './home.controller.js';
import { PageHooks } from './http/page-hooks.js';
import { InvitePagesController } from './invite.controller.js';
import { KeyController } from './key.controller.js';
import { RecordsController } from './records.controller.js';

@Module({
  imports: [
    BeheadingsModule,
    CampaignsModule,
    CharactersModule,
    ChroniclesModule,
    DeedsModule,
    DuelsModule,
    GameModule,
    InvitesModule,
    PagesModule,
    PicturesModule,
    PlacesModule,
    PortraitsModule,
    ReportsModule,
    SearchModule,
  ],
  controllers: [
    HomeController,
    KeyController,
    InvitePagesController,
    HistoryController,
    DuelPagesController,
    RecordsController,
    AssetsController,
  ],
  providers: [PageHooks],
})
export class BrowserModule {}
