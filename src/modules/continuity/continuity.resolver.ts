import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  ContinuityProblemPage,
  ContinuityQuery,
  type ContinuityProblem,
} from './continuity.dto.js';
import { ContinuityService } from './continuity.service.js';

@Resolver()
export class ContinuityResolver {
  constructor(private readonly service: ContinuityService) {}

  @QueryField(() => ContinuityProblemPage, 'Lists what cannot be true but was not refused.', {
    allow: 'readers',
    asOf: true,
  })
  continuity(
    @CurrentScope() scope: Scope,
    @Args() query: ContinuityQuery,
  ): Promise<Page<ContinuityProblem>> {
    return this.service.list(scope, query);
  }
}
