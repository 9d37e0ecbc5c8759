import { Args, Resolver } from '@nestjs/graphql';
import { Id, QueryField } from '../access/operations/graphql.js';
import { PageQuery, type Page } from '../platform/paging/page.js';
import { Ruleset, RulesetPage } from './ruleset.dto.js';
import { RulesetsService } from './rulesets.service.js';

@Resolver()
export class RulesetsResolver {
  constructor(private readonly service: RulesetsService) {}

  @QueryField(() => RulesetPage, { description: 'Lists rulesets.', allow: 'anyone' })
  rulesets(@Args() query: PageQuery): Page<Ruleset> {
    return this.service.list(query);
  }

  @QueryField(() => Ruleset, { description: 'Reads a ruleset.', allow: 'anyone' })
  ruleset(@Id() id: string): Ruleset {
    return this.service.find(id);
  }
}
