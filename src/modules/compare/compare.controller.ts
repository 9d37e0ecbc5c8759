import { Controller, Header, Query } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { COMPARE_KEY_HEADER, CompareKey } from './compare-key.js';
import { CompareQuery, type Comparison, ComparisonPage } from './compare.dto.js';
import { CompareService } from './compare.service.js';

@Controller('v1/campaigns/:campaign/compare')
export class CompareController {
  constructor(private readonly service: CompareService) {}

  // Not `cached`, and not for a proxy to keep: the reply depends on a second campaign and key.
  @Route('GET', '', 'List whose fate, heads or holder differ in another campaign', {
    allow: 'readers',
    asOf: true,
    reply: ComparisonPage,
  })
  @Header('Cache-Control', 'private, no-cache')
  @ApiHeader({
    name: COMPARE_KEY_HEADER,
    required: false,
    description: "The key with which to read the other campaign, if not the request's own.",
  })
  compare(
    @CurrentScope() scope: Scope,
    @Query() query: CompareQuery,
    @CompareKey() key: string | undefined,
  ): Promise<Page<Comparison>> {
    return this.service.compare(scope, query, key);
  }
}
