import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { LifePage, LifeQuery, type Life } from './life.dto.js';
import { LivesService } from './lives.service.js';

@Controller('v1/campaigns/:campaign')
export class LivesController {
  constructor(private readonly service: LivesService) {}

  @Route('GET', 'lives', 'List when each life began and ended', {
    description: 'By birth, with unknown births last.',
    allow: 'readers',
    asOf: true,
    cached: true,
    reply: LifePage,
  })
  listLives(@CurrentScope() scope: Scope, @Query() query: LifeQuery): Promise<Page<Life>> {
    return this.service.list(scope, query);
  }
}
