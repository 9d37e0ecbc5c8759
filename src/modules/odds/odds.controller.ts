import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { GameOdds, GameOddsQuery } from './game-odds.dto.js';
import { Odds, OddsQuery } from './odds.dto.js';
import { OddsService } from './odds.service.js';
import { CurrentRequester, type Requester } from './requester.decorator.js';

const SIMULATION = {
  allow: 'readers',
  asOf: true,
  problems: ['forbidden', 'invalid-action', 'ruleset-missing'],
} as const;

const CONDITIONS =
  "The ruleset must have swordplay, which the demo's `narrative` lacks. It is a 429 while too many simulations run.";

@Controller('v1/campaigns/:campaign')
export class OddsController {
  constructor(private readonly service: OddsService) {}

  @Route('GET', 'odds', 'Work out who would win a duel', {
    ...SIMULATION,
    description: `It fights the duel many times and stores nothing. The caller must be able to read both sheets. ${CONDITIONS}`,
    reply: Odds,
  })
  getOdds(
    @CurrentScope() scope: Scope,
    @Query() query: OddsQuery,
    @CurrentRequester() requester: Requester,
  ): Promise<Odds> {
    return this.service.ofDuel(scope, query, requester);
  }

  @Route('GET', 'game/odds', 'Work out who will win the Prize', {
    ...SIMULATION,
    description: `It plays the Game out many times among those who remain, and stores nothing. The caller must be able to read all their sheets. ${CONDITIONS}`,
    reply: GameOdds,
  })
  getGameOdds(
    @CurrentScope() scope: Scope,
    @Query() query: GameOddsQuery,
    @CurrentRequester() requester: Requester,
  ): Promise<GameOdds> {
    return this.service.ofGame(scope, query, requester);
  }
}
