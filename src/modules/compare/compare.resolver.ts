import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { COMPARE_KEY_HEADER, CompareKey } from './compare-key.js';
import { CompareQuery, type Comparison, ComparisonPage } from './compare.dto.js';
import { CompareService } from './compare.service.js';

/** Each comparison reads two whole campaigns, so a request may have only a few. */
const COST = LIMITS.graphqlCost / 5;

@Resolver()
export class CompareResolver {
  constructor(private readonly service: CompareService) {}

  @QueryField(
    () => ComparisonPage,
    `Lists whose fate, heads or holder differ in another campaign. The header ${COMPARE_KEY_HEADER} can hold a key to it.`,
    { allow: 'readers', asOf: true, complexity: COST },
  )
  compare(
    @CurrentScope() scope: Scope,
    @Args() query: CompareQuery,
    @CompareKey() key: string | undefined,
  ): Promise<Page<Comparison>> {
    return this.service.compare(scope, query, key);
  }
}
