import { Args, Resolver, type ComplexityEstimatorArgs } from '@nestjs/graphql';
import { ROOT_FIELD_COST } from '../../core/api/graphql/query-limits.js';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEFAULT_TRIALS } from '../../domain/rules/duelling/odds.js';
import { LIMITS } from '../../platform/limits.js';
import { ClientDisconnected, type IsDisconnected } from './client-disconnected.decorator.js';
import { Odds, OddsQuery } from './odds.dto.js';
import { OddsService } from './odds.service.js';

/** Limits a whole query, aliases included, to little more than one request's maximum of trials. */
const TRIAL_COST = (0.9 * LIMITS.graphqlCost) / LIMITS.oddsTrials;

function estimateCost({ args, childComplexity }: ComplexityEstimatorArgs): number {
  const asked = (args as { trials?: number | null }).trials ?? DEFAULT_TRIALS;
  // A number out of range is refused later. Unclamped, it could cancel other fields' cost.
  const trials = Math.min(Math.max(asked, 1), LIMITS.oddsTrials);
  return ROOT_FIELD_COST + Math.ceil(trials * TRIAL_COST) + childComplexity;
}

@Resolver()
export class OddsResolver {
  constructor(private readonly service: OddsService) {}

  @QueryField(() => Odds, 'Works out who would win a duel.', {
    allow: 'readers',
    asOf: true,
    complexity: estimateCost,
  })
  odds(
    @CurrentScope() scope: Scope,
    @Args() query: OddsQuery,
    @ClientDisconnected() isDisconnected: IsDisconnected,
  ): Promise<Odds> {
    return this.service.simulate(scope, query, isDisconnected);
  }
}
