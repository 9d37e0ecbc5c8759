import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { LifePage, LifeQuery, type Life } from './life.dto.js';
import { LivesService } from './lives.service.js';

@Resolver()
export class LivesResolver {
  constructor(private readonly service: LivesService) {}

  @QueryField(() => LifePage, 'When each life began and ended, by birth.', {
    allow: 'readers',
    asOf: true,
  })
  lives(@CurrentScope() scope: Scope, @Args() query: LifeQuery): Promise<Page<Life>> {
    return this.service.list(scope, query);
  }
}
