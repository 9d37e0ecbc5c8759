import { Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { BreachQuery, CharacterBreachPage, type CharacterBreach } from './breach.dto.js';
import { BreachesService } from './breaches.service.js';

@ApiTags('Characters')
@Controller('v1/campaigns/:campaign/characters/:character/breaches')
export class BreachesController {
  constructor(private readonly breaches: BreachesService) {}

  @Route('GET', '', 'List the Rules that a character broke', {
    allow: 'readers',
    asOf: true,
    reply: CharacterBreachPage,
  })
  listBreaches(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: BreachQuery,
  ): Promise<Page<CharacterBreach>> {
    return this.breaches.list(scope, character, query);
  }
}
