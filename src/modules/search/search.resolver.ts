import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ChronologyService } from './chronology/chronology.service.js';
import { HitPage, SearchQuery, TimelineQuery, type Hit } from './search.dto.js';
import { SearchService } from './search.service.js';

@Resolver()
export class SearchResolver {
  constructor(
    private readonly service: SearchService,
    private readonly chronology: ChronologyService,
  ) {}

  @QueryField(() => HitPage, 'Searches the texts of records, deeds and duels.', {
    allow: 'readers',
    asOf: true,
  })
  search(@CurrentScope() scope: Scope, @Args() query: SearchQuery): Promise<Page<Hit>> {
    return this.service.search(scope, query);
  }

  @QueryField(() => HitPage, 'Lists deeds, story events and chronicle entries together.', {
    allow: 'readers',
    asOf: true,
  })
  timeline(@CurrentScope() scope: Scope, @Args() query: TimelineQuery): Promise<Page<Hit>> {
    return this.chronology.list(scope, query);
  }
}
