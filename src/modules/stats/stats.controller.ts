import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { StatsQuery } from './stats-query.dto.js';
import { Stats, type StatsPage } from './stats.dto.js';
import { StatsService } from './stats.service.js';

@Controller('v1/campaigns/:campaign/stats')
export class StatsController {
  constructor(private readonly stats: StatsService) {}

  @Route('GET', '', 'Count the items of a list by key', {
    description: 'Largest first. It takes the filters of the list that `of` names.',
    allow: 'readers',
    asOf: true,
    cached: true,
    reply: Stats,
  })
  listStats(@CurrentScope() scope: Scope, @Query() query: StatsQuery): Promise<StatsPage> {
    return this.stats.list(scope, query);
  }
}
