import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, type PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Caller } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { readsRulebookSecrets } from '../../core/visibility/key-access.js';
import { forPlayers } from '../../domain/rules/for-players.js';
import { judgeBeheading } from '../../domain/rules/library/deeds.js';
import { checkSheet, randomSheet } from '../../domain/rules/library/sheets.js';
import { randomSeed } from '../deeds/new-deed.js';
import { toRollsAndSteps } from '../deeds/verdict.view.js';
import type { CheckInput, JudgeInput, RandomInput } from './rules-sandbox-input.dto.js';
import type { CheckedSheet, Judgement, RandomSheet } from './rules-sandbox.dto.js';
import type { Ruleset } from './ruleset.dto.js';
import { toRulesetView } from './ruleset.view.js';

/** Describes the rulesets, and runs them on sheets given in a request. Nothing is stored. */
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
    const cursors = new CursorCodec(caller, 'listed', [z.string()]);
    const [last] = cursors.decode(query) ?? [];
    const rest = views.slice(views.findIndex(({ id }) => id === last) + 1);
    return Page.of(query, rest, views.length, ({ id }) => cursors.encode([id]));
  }

  find(caller: Caller, id: string): Ruleset {
    return findById(id, this.viewsFor(caller));
  }

  judge(caller: Caller, id: string, { seed = randomSeed(), ...input }: JudgeInput): Judgement {
    const ruleset = findById(id, this.registry.all);
    const hidesSecrets = !readsRulebookSecrets(caller.holder);
    const { receiver, characters, ...outcome } = judgeBeheading(ruleset, { ...input, seed });
    const verdict = hidesSecrets ? forPlayers(outcome.verdict) : outcome.verdict;
    const { breaches, transfers, changes, effects, warnings } = verdict;
    return {
      receiver,
      seed: hidesSecrets ? null : seed,
      verdict: { breaches, transfers, changes, effects, warnings, ...toRollsAndSteps(verdict) },
      characters: characters.map(({ sheet, ...character }) => ({
        ...character,
        sheet: (hidesSecrets && sheet && ruleset.redact?.(sheet)) || sheet,
      })),
    };
  }

  check(id: string, input: CheckInput): CheckedSheet {
    return checkSheet(findById(id, this.registry.all), input);
  }

  random(id: string, { seed = randomSeed(), ...input }: RandomInput): RandomSheet {
    const ruleset = findById(id, this.registry.all);
    const { age, sheet, derived, ...working } = randomSheet(ruleset, { ...input, seed });
    // The sheet's secret parts are left out: the campaign that uses the sheet decides those.
    const shown = ruleset.redact?.(sheet) ?? sheet;
    return { seed, age, sheet: shown, derived, ...toRollsAndSteps(working) };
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
