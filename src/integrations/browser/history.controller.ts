import { Controller, Param, Query } from '@nestjs/common';
import { PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { BeheadingQuery } from '../../modules/beheadings/beheading.dto.js';
import { BeheadingsService } from '../../modules/beheadings/beheadings.service.js';
import { DeedsRepository } from '../../modules/deeds/deeds.repository.js';
import { DeedsService } from '../../modules/deeds/deeds.service.js';
import type { Deed } from '../../modules/deeds/dto/deed.dto.js';
import { DuelsRepository } from '../../modules/duels/duels.repository.js';
import { GameService } from '../../modules/game/game.service.js';
import { ReportsService } from '../../modules/reports/reports.service.js';
import { ChronologyService } from '../../modules/search/chronology/chronology.service.js';
import { TimelineQuery } from '../../modules/search/search.dto.js';
import { CampaignPageRoute } from './http/page-route.js';
import { beheadingView } from './views/beheading.js';
import { beheadingsView } from './views/beheadings.js';
import { deedView } from './views/deed.js';
import { gameView } from './views/game.js';
import { timelineView } from './views/timeline.js';
import { CurrentVisit, type CampaignVisit } from './visit.js';

/** The pages about what happened. */
@Controller('campaigns/:campaign')
export class HistoryController {
  constructor(
    private readonly beheadings: BeheadingsService,
    private readonly deeds: DeedsService,
    private readonly deedsRepository: DeedsRepository,
    private readonly duels: DuelsRepository,
    private readonly reports: ReportsService,
    private readonly timeline: ChronologyService,
    private readonly game: GameService,
    private readonly references: ReferenceResolver,
  ) {}

  @CampaignPageRoute('beheadings')
  async beheadingsPage(
    @CurrentVisit() visit: CampaignVisit,
    @Query() query: BeheadingQuery,
  ): Promise<string> {
    const page = await this.beheadings.list(visit.scope, query);
    return beheadingsView(visit, page, await this.subjectOf(visit.scope, query));
  }

  @CampaignPageRoute('beheadings/:beheading')
  async beheadingPage(
    @CurrentVisit() visit: CampaignVisit,
    @Param('beheading') id: string,
    @Query() query: PageQuery,
  ): Promise<string> {
    const ever = { ...visit.scope, asOf: null };
    const beheading = await this.beheadings.find(ever, id);
    // By victim, so that rival and rejected accounts stand beside the one that was confirmed.
    const victim = beheading.victim?.id;
    const reports = victim ? await this.reports.list(ever, { ...query, victim }) : null;
    const isToCome = await this.isToCome(visit.scope, beheading);
    const [duel] = await this.duels.findByBeheading(ever, beheading.id);
    return beheadingView(visit, { beheading, duelId: duel?.id, reports, isToCome });
  }

  @CampaignPageRoute('deeds/:deed')
  async deedPage(@CurrentVisit() visit: CampaignVisit, @Param('deed') id: string): Promise<string> {
    const deed = await this.deeds.find({ ...visit.scope, asOf: null }, id);
    return deedView(visit, { deed, isToCome: await this.isToCome(visit.scope, deed) });
  }

  @CampaignPageRoute('timeline')
  async timelinePage(
    @CurrentVisit() visit: CampaignVisit,
    @Query() query: TimelineQuery,
  ): Promise<string> {
    const page = await this.timeline.list(visit.scope, query);
    return timelineView(visit, page, await this.subjectOf(visit.scope, query));
  }

  @CampaignPageRoute('game')
  async gamePage(@CurrentVisit() visit: CampaignVisit, @Query() query: PageQuery): Promise<string> {
    return gameView(visit, await this.game.read(visit.scope, query));
  }

  /** The name of whoever, or wherever, a list is narrowed to. */
  private async subjectOf(
    scope: Scope,
    { character, place }: Pick<TimelineQuery, 'character' | 'place'>,
  ): Promise<string | undefined> {
    if (character) return (await this.references.find(scope, 'character', character)).name;
    return place && (await this.references.find(scope, 'place', place)).name;
  }

  /** Setting an earlier date on a deed's own page should say so, and not lose the page. */
  private async isToCome(scope: Scope, { id }: Deed): Promise<boolean> {
    return scope.asOf !== null && !(await this.deedsRepository.findById(scope, id));
  }
}
