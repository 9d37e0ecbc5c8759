import { Args, Resolver } from '@nestjs/graphql';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { BreachQuery, CharacterBreachPage, type CharacterBreach } from './breach.dto.js';
import { BreachesService } from './breaches.service.js';

@Resolver()
export class BreachesResolver {
  constructor(private readonly service: BreachesService) {}

  @QueryField(() => CharacterBreachPage, 'Lists the Rules that a character broke.', {
    allow: 'readers',
    asOf: true,
  })
  breaches(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: BreachQuery,
  ): Promise<Page<CharacterBreach>> {
    return this.service.list(scope, character, query);
  }
}
