import { Injectable } from '@nestjs/common';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Life, LifeQuery } from './life.dto.js';
import { toLifeView } from './life.view.js';
import { LivesRepository, type LifeRow } from './lives.repository.js';

@Injectable()
export class LivesService {
  constructor(
    private readonly lives: LivesRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, query: LifeQuery): Promise<Page<Life>> {
    const character = await this.references.findId(scope, 'character', query.character);
    const place = await this.references.findId(scope, 'place', query.place);
    const page = await this.lives.list(scope, { ...query, character, place });
    return page.with(await this.toViews(scope, page.nodes));
  }

  /** The lives that the viewer sees, by id. */
  async findByIds(scope: Scope, ids: readonly string[]): Promise<Map<string, Life>> {
    const lives = await this.toViews(scope, await this.lives.findByIds(scope, ids));
    return new Map(lives.map((life) => [life.character.id, life]));
  }

  private async toViews(scope: Scope, rows: readonly LifeRow[]): Promise<Life[]> {
    const killerIds = rows.map(({ died }) => died?.killer);
    const killers = await this.references.lookUp(scope, 'character', killerIds);
    return rows.map((row) => toLifeView(row, killers));
  }
}
