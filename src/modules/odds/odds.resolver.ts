import { Args, Resolver, type ComplexityEstimatorArgs } from '@nestjs/graphql';
import { clamp } from 'es-toolkit';
import { ROOT_FIELD_COST } from '../../core/api/graphql/query-limits.js';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEFAULT_GAME_WORK } from '../../domain/rules/duelling/game-odds.js';
import { DEFAULT_TRIALS } from '../../domain/rules/duelling/odds.js';
import { LIMITS } from '../../platform/limits.js';
import { GameOdds, GameOddsQuery } from './game-odds.dto.js';
import { Odds, OddsQuery } from './odds.dto.js';
import { OddsService } from './odds.service.js';
import { CurrentRequester, type Requester } from './requester.decorator.js';

/** Limits a whole query, aliases included, to little more than the largest single simulation. */
const LARGEST_SIMULATION_COST = 0.9 * LIMITS.graphqlCost;

type Trials = { trials?: number | null };

function toCost(work: number, maxWork: number, childComplexity: number): number {
  // A number out of range is refused later. Unclamped, it could cancel other fields' cost.
  const cost = (clamp(work, 1, maxWork) * LARGEST_SIMULATION_COST) / maxWork;
  return ROOT_FIELD_COST + Math.ceil(cost) + childComplexity;
}

function estimateDuelCost({ args, childComplexity }: ComplexityEstimatorArgs): number {
  return toCost((args as Trials).trials ?? DEFAULT_TRIALS, LIMITS.oddsTrials, childComplexity);
}

/** The cost is needed before anything is read, so it assumes the largest cast. */
function estimateGameCost({ args, childComplexity }: ComplexityEstimatorArgs): number {
  const { trials } = args as Trials;
  const work = trials ? trials * LIMITS.gameOddsCharacters : DEFAULT_GAME_WORK;
  return toCost(work, LIMITS.gameOddsWork, childComplexity);
}

@Resolver()
export class OddsResolver {
  constructor(private readonly service: OddsService) {}

  @QueryField(() => Odds, 'Works out who would win a duel.', {
    allow: 'readers',
    asOf: true,
    complexity: estimateDuelCost,
  })
  odds(
    @CurrentScope() scope: Scope,
    @Args() query: OddsQuery,
    @CurrentRequester() requester: Requester,
  ): Promise<Odds> {
    return this.service.ofDuel(scope, query, requester);
  }

  @QueryField(() => GameOdds, 'Works out who will win the Prize.', {
    allow: 'readers',
    asOf: true,
    complexity: estimateGameCost,
  })
  gameOdds(
    @CurrentScope() scope: Scope,
    @Args() query: GameOddsQuery,
    @CurrentRequester() requester: Requester,
  ): Promise<GameOdds> {
    return this.service.ofGame(scope, query, requester);
  }
}
