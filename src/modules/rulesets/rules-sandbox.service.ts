import { Injectable } from '@nestjs/common';
import type { Caller } from '../../core/auth/scope.js';
import { toRollsAndSteps } from '../deeds/verdict.view.js';
import { randomSeed } from '../deeds/new-deed.js';
import { forPlayers } from '../../domain/rules/for-players.js';
import { judgeBeheading } from '../../domain/rules/library/deeds.js';
import { checkSheet, randomSheet } from '../../domain/rules/library/sheets.js';
import { readsRulebookSecrets } from '../../core/visibility/key-access.js';
import { RulesetsService } from './rulesets.service.js';
import type {
  CheckedSheet,
  CheckInput,
  JudgeInput,
  Judgement,
  RandomInput,
  RandomSheet,
} from './rules-sandbox.dto.js';

/** Runs a ruleset on sheets given in the request. No campaign is read, and nothing is stored. */
@Injectable()
export class RulesSandboxService {
  constructor(private readonly rulesets: RulesetsService) {}

  judge(caller: Caller, id: string, { seed = randomSeed(), ...input }: JudgeInput): Judgement {
    const ruleset = this.rulesets.findRules(id);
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
    return checkSheet(this.rulesets.findRules(id), input);
  }

  random(id: string, { seed = randomSeed(), ...input }: RandomInput): RandomSheet {
    const ruleset = this.rulesets.findRules(id);
    const { age, sheet, derived, ...working } = randomSheet(ruleset, { ...input, seed });
    // The sheet's secret parts are left out: the campaign that uses the sheet decides those.
    return {
      seed,
      age,
      sheet: ruleset.redact?.(sheet) ?? sheet,
      derived,
      ...toRollsAndSteps(working),
    };
  }
}
