import { Module, type DynamicModule } from '@nestjs/common';
import { KeysModule } from './access/keys/keys.module.js';
import { ActionsModule } from './actions/actions.module.js';
import { BeheadingsModule } from './beheadings/beheadings.module.js';
import { BrowserModule } from './browser/browser.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { CharactersModule } from './characters/characters.module.js';
import { ChroniclesModule } from './chronicles/chronicles.module.js';
import { DeedsModule } from './deeds/deeds.module.js';
import { DuelsModule } from './duels/duels.module.js';
import { EventsModule } from './events/events.module.js';
import { ExchangeModule } from './exchange/exchange.module.js';
import { ChangesModule } from './feeds/changes/changes.module.js';
import { WebhooksModule } from './feeds/webhooks/webhooks.module.js';
import { GameModule } from './game/game.module.js';
import { HealthModule } from './health/health.module.js';
import { LineageModule } from './lineage/lineage.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { OddsModule } from './odds/odds.module.js';
import { PlacesModule } from './places/places.module.js';
import type { Config } from './platform/config.js';
import type { Connection } from './platform/database/connection.js';
import { PlatformModule } from './platform/platform.module.js';
import { ReportsModule } from './reports/reports.module.js';
import type { Ruleset } from './rules/ruleset.js';
import { RulesetsModule } from './rulesets/rulesets.module.js';
import { SearchModule } from './search/search.module.js';
import { RulesetRegistry } from './timeline/ruleset-registry.js';
import { TransfersModule } from './transfers/transfers.module.js';
import { MediawikiModule } from './wiki/mediawiki/mediawiki.module.js';
import { ObsidianModule } from './wiki/obsidian/obsidian.module.js';
import { PagesModule } from './wiki/pages/pages.module.js';
import { PicturesModule } from './wiki/pictures/pictures.module.js';

@Module({
  imports: [
    RulesetsModule,
    CampaignsModule,
    KeysModule,
    CharactersModule,
    PlacesModule,
    BeheadingsModule,
    DeedsModule,
    ActionsModule,
    LineageModule,
    GameModule,
    OddsModule,
    ChroniclesModule,
    ReportsModule,
    DuelsModule,
    SearchModule,
    ExchangeModule,
    ChangesModule,
    WebhooksModule,
    PagesModule,
    PicturesModule,
    MediawikiModule,
    ObsidianModule,
    BrowserModule,
    TransfersModule,
    EventsModule,
    HealthModule,
    MetricsModule,
  ],
})
export class AppModule {
  static forRoot(
    config: Config,
    connection: Connection,
    rulesets: readonly Ruleset[],
  ): DynamicModule {
    return {
      module: AppModule,
      global: true,
      imports: [PlatformModule.forRoot(config, connection)],
      providers: [{ provide: RulesetRegistry, useValue: new RulesetRegistry(rulesets) }],
      exports: [RulesetRegistry],
    };
  }
}
