import { Controller, Param, Query } from '@nestjs/common';
import { Route } from '../access/operations/route.js';
import { PageQuery, type Page } from '../platform/paging/page.js';
import { Ruleset, RulesetPage } from './ruleset.dto.js';
import { RulesetsService } from './rulesets.service.js';

@Controller('v1/rulesets')
export class RulesetsController {
  constructor(private readonly rulesets: RulesetsService) {}

  @Route('GET', '', { summary: 'List rulesets', allow: 'anyone', reply: RulesetPage })
  listRulesets(@Query() query: PageQuery): Page<Ruleset> {
    return this.rulesets.list(query);
  }

  @Route('GET', ':ruleset', {
    summary: 'Read a ruleset',
    allow: 'anyone',
    reply: Ruleset,
    problems: ['not-found'],
  })
  getRuleset(@Param('ruleset') id: string): Ruleset {
    return this.rulesets.find(id);
  }
}
