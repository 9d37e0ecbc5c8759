import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeathQuery, ListedDeathPage, type ListedDeath } from './death-summary.dto.js';
import { Death, DeathInput } from './death.dto.js';
import { DeathsService } from './deaths.service.js';

@Resolver()
export class DeathsResolver {
  constructor(private readonly service: DeathsService) {}

  @QueryField(() => ListedDeathPage, 'Lists deaths of every kind.', {
    allow: 'readers',
    asOf: true,
  })
  deaths(@CurrentScope() scope: Scope, @Args() query: DeathQuery): Promise<Page<ListedDeath>> {
    return this.service.list(scope, query);
  }

  @MutationField(() => Death, 'Records a death.', DEED_WRITE)
  recordDeath(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: DeathInput,
  ): Promise<Death> {
    return this.service.record(scope, character, input);
  }
}
