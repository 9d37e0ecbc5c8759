import { Injectable } from '@nestjs/common';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { DeathQuery, ListedDeath } from './death-summary.dto.js';
import type { Death, DeathInput } from './death.dto.js';
import { DEATH } from './death.kind.js';
import type { DeathFilter } from './death-row.js';
import { toDeathSummary } from './death.view.js';
import { DeathsRepository } from './deaths.repository.js';

@Injectable()
export class DeathsService {
  constructor(
    private readonly deeds: DeedsService,
    private readonly deaths: DeathsRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, query: DeathQuery): Promise<Page<ListedDeath>> {
    const rows = await this.deaths.list(scope, await this.resolveFilter(scope, query));
    const named = rows.nodes.flatMap(({ characterId, killer }) => [characterId, killer]);
    const people = await this.references.lookUp(scope, 'character', named);
    const placeIds = rows.nodes.map(({ place }) => place);
    const places = await this.references.lookUp(scope, 'place', placeIds);
    const page = rows.map((row) => ({
      victorVisibility: row.victorVisibility,
      ...toDeathSummary(row, people, places),
      character: people.get(row.characterId),
      ...(scope.asOf !== null && { uncertain: row.uncertain }),
    }));
    if (scope.asOf !== null) page.uncertain = rows.nodes.some(({ uncertain }) => uncertain);
    return page;
  }

  /** Replaces the slugs in a query with ids. */
  async resolveFilter(scope: Scope, query: DeathQuery): Promise<DeathFilter> {
    const killer = await this.references.findId(scope, 'character', query.killer);
    return { ...query, ...(await this.deeds.resolveFilter(scope, query)), killer };
  }

  record(scope: Scope, character: string, input: DeathInput): Promise<Death> {
    return this.deeds.record(scope, DEATH, input, character);
  }
}
