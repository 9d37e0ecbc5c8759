import { Args, Resolver } from '@nestjs/graphql';
import { MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { Gathering, GatheringInput, Prize, PrizeInput, Game } from './game.dto.js';
import { GameService } from './game.service.js';

@Resolver()
export class GameResolver {
  constructor(private readonly service: GameService) {}

  @QueryField(() => Game, 'Who remains. `first` and `after` page through `remaining`.', {
    allow: 'readers',
    asOf: true,
  })
  game(@CurrentScope() scope: Scope, @Args() query: PageQuery): Promise<Game> {
    return this.service.read(scope, query);
  }

  @MutationField(() => Gathering, 'Declares the Gathering.', DEED_WRITE)
  declareGathering(
    @CurrentScope() scope: Scope,
    @Args('input') input: GatheringInput,
  ): Promise<Gathering> {
    return this.service.declareGathering(scope, input);
  }

  @MutationField(() => Prize, 'Claims the Prize.', DEED_WRITE)
  claimPrize(@CurrentScope() scope: Scope, @Args('input') input: PrizeInput): Promise<Prize> {
    return this.service.claimPrize(scope, input);
  }
}
