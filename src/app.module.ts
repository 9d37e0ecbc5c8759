import { Module, type DynamicModule } from '@nestjs/common';
import { CoreModule } from './core/core.module.js';
import { RulesetRegistry } from './core/timeline/ruleset-registry.js';
import type { Ruleset } from './domain/rules/ruleset.js';
import { ForksModule } from './integrations/forks/forks.module.js';
import { ImportExportModule } from './integrations/import-export/import-export.module.js';
import { MediawikiModule } from './integrations/mediawiki/mediawiki.module.js';
import { ObsidianModule } from './integrations/obsidian/obsidian.module.js';
import { PicturesModule } from './integrations/pictures/pictures.module.js';
import { WebAppModule } from './integrations/web-app/web-app.module.js';
import { WebhooksModule } from './integrations/webhooks/webhooks.module.js';
import { PagesModule } from './integrations/wiki-pages/pages.module.js';
import { AudiencesModule } from './modules/audiences/audiences.module.js';
import { BacklinksModule } from './modules/backlinks/backlinks.module.js';
import { BatchModule } from './modules/batch/batch.module.js';
import { CampaignsModule } from './modules/campaigns/campaigns.module.js';
import { ChangesModule } from './modules/changes/changes.module.js';
import { CharactersModule } from './modules/characters/characters.module.js';
import { ChroniclesModule } from './modules/chronicles/chronicles.module.js';
import { CompareModule } from './modules/compare/compare.module.js';
import { ContinuityModule } from './modules/continuity/continuity.module.js';
import { DatesModule } from './modules/dates/dates.module.js';
import { DEED_KINDS } from './modules/deeds/deed-kinds.js';
import { DeedKindsModule } from './modules/deeds/deed-kinds.module.js';
import { DuelsModule } from './modules/duels/duels.module.js';
import { EventsModule } from './modules/events/events.module.js';
import { ExperienceModule } from './modules/experience/experience.module.js';
import { GroupsModule } from './modules/groups/groups.module.js';
import { HealthModule } from './modules/health/health.module.js';
import { HistoryModule } from './modules/history/history.module.js';
import { IdentityModule } from './modules/identity/identity.module.js';
import { InvitesModule } from './modules/invites/invites.module.js';
import { KeysModule } from './modules/keys/keys.module.js';
import { KnownToModule } from './modules/known-to/known-to.module.js';
import { LineageModule } from './modules/lineage/lineage.module.js';
import { MetricsModule } from './modules/metrics/metrics.module.js';
import { OddsModule } from './modules/odds/odds.module.js';
import { PlacesModule } from './modules/places/places.module.js';
import { PortraitsModule } from './modules/portraits/portraits.module.js';
import { RelationshipsModule } from './modules/relationships/relationships.module.js';
import { ReportsModule } from './modules/reports/reports.module.js';
import { RulesetsModule } from './modules/rulesets/rulesets.module.js';
import { SearchModule } from './modules/search/search.module.js';
import { SessionsModule } from './modules/sessions/sessions.module.js';
import { StatsModule } from './modules/stats/stats.module.js';
import { StoryEventsModule } from './modules/story-events/story-events.module.js';
import { TenantsModule } from './modules/tenants/tenants.module.js';
import { TransfersModule } from './modules/transfers/transfers.module.js';
import { UndoModule } from './modules/undo/undo.module.js';
import type { Config } from './platform/config.js';
import type { Connection } from './platform/database/connection.js';
import { PlatformModule } from './platform/platform.module.js';

@Module({
  imports: [
    CoreModule,
    RulesetsModule,
    CampaignsModule,
    TenantsModule,
    KeysModule,
    IdentityModule,
    InvitesModule,
    SessionsModule,
    KnownToModule,
    CharactersModule,
    PortraitsModule,
    PlacesModule,
    RelationshipsModule,
    GroupsModule,
    DeedKindsModule,
    ExperienceModule,
    LineageModule,
    OddsModule,
    ChroniclesModule,
    ReportsModule,
    DuelsModule,
    StoryEventsModule,
    SearchModule,
    DatesModule,
    AudiencesModule,
    ContinuityModule,
    StatsModule,
    CompareModule,
    BacklinksModule,
    ImportExportModule,
    ForksModule,
    ChangesModule,
    WebhooksModule,
    PagesModule,
    PicturesModule,
    MediawikiModule,
    ObsidianModule,
    WebAppModule,
    TransfersModule,
    UndoModule,
    EventsModule,
    HistoryModule,
    BatchModule,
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
      providers: [
        { provide: RulesetRegistry, useValue: new RulesetRegistry(rulesets, DEED_KINDS) },
      ],
      exports: [RulesetRegistry],
    };
  }
}
