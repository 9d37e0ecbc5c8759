import { Body, Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { Gathering, GatheringInput, Prize, PrizeInput, Game } from './game.dto.js';
import { GameService } from './game.service.js';

@Controller('v1/campaigns/:campaign')
export class GameController {
  constructor(private readonly game: GameService) {}

  @Route('GET', 'game', 'See who remains', { allow: 'readers', asOf: true, reply: Game })
  getGame(@CurrentScope() scope: Scope, @Query() query: PageQuery): Promise<Game> {
    return this.game.read(scope, query);
  }

  @Route('POST', 'gathering', 'Declare the Gathering', { ...DEED_WRITE, reply: Gathering })
  declareGathering(
    @CurrentScope() scope: Scope,
    @Body() input: GatheringInput,
  ): Promise<Gathering> {
    return this.game.declareGathering(scope, input);
  }

  @Route('POST', 'prize', 'Claim the Prize', { ...DEED_WRITE, reply: Prize })
  claimPrize(@CurrentScope() scope: Scope, @Body() input: PrizeInput): Promise<Prize> {
    return this.game.claimPrize(scope, input);
  }
}
