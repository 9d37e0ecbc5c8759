import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { BreachQuery, CharacterBreach } from './breach.dto.js';
import { BreachesRepository } from './breaches.repository.js';

@Injectable()
export class BreachesService {
  constructor(
    private readonly breaches: BreachesRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, character: string, query: BreachQuery): Promise<Page<CharacterBreach>> {
    const { id: characterId } = await this.references.find(scope, 'character', character);
    const rows = await this.breaches.list(scope, characterId, query);
    return rows.map(({ rule, id, kind, date }) => ({ rule, id, kind, date: toDateView(date) }));
  }
}
