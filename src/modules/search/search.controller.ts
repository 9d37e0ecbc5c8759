import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ChronologyService } from './chronology/chronology.service.js';
import { HitPage, SearchQuery, TimelineQuery, type Hit } from './search.dto.js';
import { SearchService } from './search.service.js';

@Controller('v1/campaigns/:campaign')
export class SearchController {
  constructor(
    private readonly service: SearchService,
    private readonly chronology: ChronologyService,
  ) {}

  @Route('GET', 'search', 'Search the texts of records, deeds and duels', {
    allow: 'readers',
    asOf: true,
    reply: HitPage,
  })
  search(@CurrentScope() scope: Scope, @Query() query: SearchQuery): Promise<Page<Hit>> {
    return this.service.search(scope, query);
  }

  @Route('GET', 'timeline', 'List deeds, story events and chronicle entries together', {
    allow: 'readers',
    asOf: true,
    reply: HitPage,
  })
  listTimeline(@CurrentScope() scope: Scope, @Query() query: TimelineQuery): Promise<Page<Hit>> {
    return this.chronology.list(scope, query);
  }
}
