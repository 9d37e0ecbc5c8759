import { Controller, Param, Query } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { DuelQuery, type Duel } from '../../modules/duels/dto/duel.dto.js';
import { DuelsRepository } from '../../modules/duels/duels.repository.js';
import { DuelsService } from '../../modules/duels/duels.service.js';
import { CampaignPageRoute } from './http/page-route.js';
import { duelView } from './views/duel.js';
import { duelsView } from './views/duels.js';
import { CurrentVisit, type CampaignVisit } from './visit.js';

/** The pages that tell a fight. */
@Controller('campaigns/:campaign/duels')
export class DuelPagesController {
  constructor(
    private readonly duels: DuelsService,
    private readonly repository: DuelsRepository,
    private readonly references: ReferenceResolver,
  ) {}

  @CampaignPageRoute('')
  async duelsPage(
    @CurrentVisit() visit: CampaignVisit,
    @Query() query: DuelQuery,
  ): Promise<string> {
    const { scope } = visit;
    const page = await this.duels.list(scope, { ...query, sort: query.sort ?? 'date' });
    const fighter =
      query.character && (await this.references.find(scope, 'character', query.character)).name;
    return duelsView(visit, page, fighter);
  }

  @CampaignPageRoute(':duel')
  async duelPage(@CurrentVisit() visit: CampaignVisit, @Param('duel') id: string): Promise<string> {
    const { scope } = visit;
    const duel = await this.duels.find({ ...scope, asOf: null }, id);
    return duelView(visit, duel, await this.isToCome(scope, duel));
  }

  /** Setting an earlier date on a duel's own page should say so, and not lose the page. */
  private async isToCome(scope: Scope, { id }: Duel): Promise<boolean> {
    return scope.asOf !== null && !(await this.repository.findById(scope, id));
  }
}
