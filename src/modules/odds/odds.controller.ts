import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ClientDisconnected, type IsDisconnected } from './client-disconnected.decorator.js';
import { Odds, OddsQuery } from './odds.dto.js';
import { OddsService } from './odds.service.js';

@Controller('v1/campaigns/:campaign')
export class OddsController {
  constructor(private readonly service: OddsService) {}

  @Route('GET', 'odds', 'Work out who would win a duel', {
    description:
      "It fights the duel many times and stores nothing. The caller must be able to read both sheets. The ruleset must have swordplay, as `gathering` and `palladium` do; the demo's does not.",
    allow: 'readers',
    asOf: true,
    reply: Odds,
    problems: ['forbidden', 'invalid-action', 'ruleset-missing'],
  })
  getOdds(
    @CurrentScope() scope: Scope,
    @Query() query: OddsQuery,
    @ClientDisconnected() isDisconnected: IsDisconnected,
  ): Promise<Odds> {
    return this.service.simulate(scope, query, isDisconnected);
  }
}
