import { Args, Resolver } from '@nestjs/graphql';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import { PageQuery, type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Caller } from '../../core/auth/scope.js';
import { CheckInput, JudgeInput, RandomInput } from './rules-sandbox-input.dto.js';
import { CheckedSheet, Judgement, RandomSheet } from './rules-sandbox.dto.js';
import { Ruleset, RulesetPage } from './ruleset.dto.js';
import { RulesetsService } from './rulesets.service.js';

@Resolver()
export class RulesetsResolver {
  constructor(private readonly service: RulesetsService) {}

  @QueryField(() => RulesetPage, 'Lists rulesets.', { allow: 'anyone' })
  rulesets(@CurrentScope() caller: Caller, @Args() query: PageQuery): Page<Ruleset> {
    return this.service.list(caller, query);
  }

  @QueryField(() => Ruleset, 'Reads a ruleset.', { allow: 'anyone' })
  ruleset(@CurrentScope() caller: Caller, @Id() id: string): Ruleset {
    return this.service.find(caller, id);
  }

  @QueryField(() => Judgement, 'Judges a beheading between these sheets, and stores nothing.', {
    allow: 'anyone',
  })
  judgeBeheading(
    @CurrentScope() caller: Caller,
    @Id('ruleset') id: string,
    @Args('input') input: JudgeInput,
  ): Judgement {
    return this.service.judge(caller, id, input);
  }

  @QueryField(() => CheckedSheet, 'Fills a starting sheet in, and checks its budget.', {
    allow: 'anyone',
  })
  checkSheet(@Id('ruleset') id: string, @Args('input') input: CheckInput): CheckedSheet {
    return this.service.check(id, input);
  }

  @QueryField(() => RandomSheet, 'Rolls a random immortal.', { allow: 'anyone' })
  randomSheet(@Id('ruleset') id: string, @Args('input') input: RandomInput): RandomSheet {
    return this.service.random(id, input);
  }
}
