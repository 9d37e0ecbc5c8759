import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '../../core/auth/scope.js';
import { decodeCursor, Page, type PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Ruleset as Rulebook } from '../../domain/rules/ruleset.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { readsRulebookSecrets } from '../../core/visibility/key-access.js';
import { toRulesetView } from './ruleset.view.js';
import type { Ruleset } from './ruleset.dto.js';

@Injectable()
export class RulesetsService {
  private readonly views: { readonly full: Ruleset[]; readonly forPlayers: Ruleset[] };

  constructor(private readonly registry: RulesetRegistry) {
    const buildViews = (withSecrets: boolean): Ruleset[] =>
      registry.all.map((ruleset) => toRulesetView(ruleset, withSecrets));
    this.views = { full: buildViews(true), forPlayers: buildViews(false) };
  }

  list(caller: Caller, query: PageQuery): Page<Ruleset> {
    const views = this.viewsFor(caller);
    const [last] = decodeCursor(query, 'listed', [z.string()]) ?? [];
    const rest = views.slice(views.findIndex(({ id }) => id === last) + 1);
    return Page.of(query, rest, views.length, ({ id }) => ['listed', id]);
  }

  find(caller: Caller, id: string): Ruleset {
    return findById(id, this.viewsFor(caller));
  }

  findRules(id: string): Rulebook {
    return findById(id, this.registry.all);
  }

  private viewsFor(caller: Caller): Ruleset[] {
    return readsRulebookSecrets(caller.holder) ? this.views.full : this.views.forPlayers;
  }
}

function findById<Item extends { readonly id: string }>(id: string, all: readonly Item[]): Item {
  const found = all.find((ruleset) => ruleset.id === id);
  if (!found) throw Problem.notFound('ruleset', id);
  return found;
}
