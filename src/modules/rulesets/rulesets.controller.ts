import { Body, Controller, Param, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { CheckInput, JudgeInput, RandomInput } from './rules-sandbox-input.dto.js';
import { CheckedSheet, Judgement, RandomSheet } from './rules-sandbox.dto.js';
import { Ruleset, RulesetPage } from './ruleset.dto.js';
import { RulesetsService } from './rulesets.service.js';

const SANDBOX_ROUTE = {
  allow: 'anyone',
  storesNothing: true,
  problems: [
    'not-found',
    'impossible-deed',
    'invalid-sheet',
    'invalid-action',
    'invalid-rolls',
    'invalid-options',
  ],
} as const;

@Controller('v1/rulesets')
export class RulesetsController {
  constructor(private readonly rulesets: RulesetsService) {}

  @Route('GET', '', 'List rulesets', { allow: 'anyone', reply: RulesetPage })
  listRulesets(@CurrentScope() caller: Caller, @Query() query: PageQuery): Page<Ruleset> {
    return this.rulesets.list(caller, query);
  }

  @Route('GET', ':ruleset', 'Read a ruleset', {
    allow: 'anyone',
    reply: Ruleset,
    problems: ['not-found'],
  })
  getRuleset(@CurrentScope() caller: Caller, @Param('ruleset') id: string): Ruleset {
    return this.rulesets.find(caller, id);
  }

  @Route('POST', ':ruleset/judge', 'Judge a beheading between these sheets', {
    ...SANDBOX_ROUTE,
    reply: Judgement,
  })
  judgeBeheading(
    @CurrentScope() caller: Caller,
    @Param('ruleset') id: string,
    @Body() input: JudgeInput,
  ): Judgement {
    return this.rulesets.judge(caller, id, input);
  }

  @Route('POST', ':ruleset/check', 'Fill a starting sheet in, and check its budget', {
    ...SANDBOX_ROUTE,
    reply: CheckedSheet,
  })
  checkSheet(@Param('ruleset') id: string, @Body() input: CheckInput): CheckedSheet {
    return this.rulesets.check(id, input);
  }

  @Route('POST', ':ruleset/random', 'Roll a random immortal', {
    ...SANDBOX_ROUTE,
    reply: RandomSheet,
  })
  randomSheet(@Param('ruleset') id: string, @Body() input: RandomInput): RandomSheet {
    return this.rulesets.random(id, input);
  }
}
