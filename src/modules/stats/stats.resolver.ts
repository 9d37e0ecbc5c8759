import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { StatsQuery } from './stats-query.dto.js';
import { Stats, type StatsPage } from './stats.dto.js';
import { StatsService } from './stats.service.js';

@Resolver()
export class StatsResolver {
  constructor(private readonly service: StatsService) {}

  @QueryField(() => Stats, 'Counts the items of a list by key, largest first.', {
    allow: 'readers',
    asOf: true,
    cached: true,
  })
  stats(@CurrentScope() scope: Scope, @Args() query: StatsQuery): Promise<StatsPage> {
    return this.service.list(scope, query);
  }
}
