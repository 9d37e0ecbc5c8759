import { Injectable } from '@nestjs/common';
import type { Caller } from '../../core/auth/scope.js';
import { toRollsAndSteps } from '../deeds/verdict.view.js';
import { randomSeed } from '../deeds/new-deed.js';
import { forPlayers } from '../../domain/rules/for-players.js';
import { judgeBeheading } from '../../domain/rules/library/deeds.js';
import { checkSheet, randomSheet } from '../../domain/rules/library/sheets.js';
import { isPlayer, RulesetsService } from './rulesets.service.js';
import type {
  CheckedSheet,
  CheckInput,
  JudgeInput,
  Judgement,
  RandomInput,
  RandomSheet,
} from './trial.dto.js';

/** Runs a ruleset on what the request holds. No campaign is read, and nothing is stored. */
@Injectable()
export class TrialsService {
  constructor(private readonly rulesets: RulesetsService) {}

  judge(caller: Caller, id: string, { seed = randomSeed(), ...input }: JudgeInput): Judgement {
    const ruleset = this.rulesets.named(id);
    const player = isPlayer(caller);
    const { receiver, verdict: whole, characters } = judgeBeheading(ruleset, { ...input, seed });
    const verdict = player ? forPlayers(whole) : whole;
    const { breaches, transfers, changes, effects, warnings } = verdict;
    return {
      receiver,
      seed: player ? null : seed,
      verdict: { breaches, transfers, changes, effects, warnings, ...toRollsAndSteps(verdict) },
      characters: characters.map(({ sheet, ...one }) => ({
        ...one,
        sheet: (player && sheet && ruleset.redact?.(sheet)) || sheet,
      })),
    };
  }

  check(id: string, input: CheckInput): CheckedSheet {
    return checkSheet(this.rulesets.named(id), input);
  }

  random(id: string, { seed = randomSeed(), ...input }: RandomInput): RandomSheet {
    const ruleset = this.rulesets.named(id);
    const { age, sheet, derived, ...working } = randomSheet(ruleset, { ...input, seed });
    // Without its secrets, such as a Game, which the campaign that takes it will decide.
    return {
      seed,
      age,
      sheet: ruleset.redact?.(sheet) ?? sheet,
      derived,
      ...toRollsAndSteps(working),
    };
  }
}
