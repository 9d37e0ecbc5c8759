import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '../../core/auth/scope.js';
import { decodeCursor, Page, type PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Ruleset as Rulebook } from '../../domain/rules/ruleset.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { rulesetView } from './ruleset-view.js';
import type { Ruleset } from './ruleset.dto.js';

@Injectable()
export class RulesetsService {
  private readonly views: { readonly whole: Ruleset[]; readonly forPlayers: Ruleset[] };

  constructor(private readonly registry: RulesetRegistry) {
    const viewsOf = (secrets: boolean): Ruleset[] =>
      registry.all.map((one) => rulesetView(one, secrets));
    this.views = { whole: viewsOf(true), forPlayers: viewsOf(false) };
  }

  list(caller: Caller, query: PageQuery): Page<Ruleset> {
    const views = this.viewsFor(caller);
    const [last] = decodeCursor(query, 'listed', [z.string()]) ?? [];
    const rest = views.slice(views.findIndex(({ id }) => id === last) + 1);
    return Page.of(query, rest, views.length, ({ id }) => ['listed', id]);
  }

  find(caller: Caller, id: string): Ruleset {
    return found(id, this.viewsFor(caller));
  }

  named(id: string): Rulebook {
    return found(id, this.registry.all);
  }

  private viewsFor(caller: Caller): Ruleset[] {
    return isPlayer(caller) ? this.views.forPlayers : this.views.whole;
  }
}

/** A rulebook is public, but a player's own client is spared what it keeps from players. */
export function isPlayer({ holder }: Caller): boolean {
  return holder?.admin === false && holder.role === 'player';
}

function found<One extends { readonly id: string }>(id: string, all: readonly One[]): One {
  const one = all.find((ruleset) => ruleset.id === id);
  if (!one) throw Problem.notFound('ruleset', id);
  return one;
}
