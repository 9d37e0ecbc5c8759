import { z } from 'zod';
import type { Sheet } from '../character-state.js';
import { toFighter } from '../duelling/fighters.js';
import { DEFAULT_TRIALS, DuelSimulation, type Odds } from '../duelling/odds.js';
import { assertPlayable } from '../duelling/play-out.js';
import type { Options } from '../options.js';
import type { Ruleset } from '../ruleset.js';
import { parseOrRefuse } from '../sheets/parse.js';
import { Cast, NOW, type Circumstances, type Participant } from './cast.js';

export interface OddsRequest<S extends Sheet = Sheet, O extends Options = Options> extends Omit<
  Circumstances<O>,
  'rolls'
> {
  readonly a: Participant<S>;
  readonly b: Participant<S>;
  /** 1,000 unless stated. */
  readonly trials?: number;
}

const trialsSchema = z.object({ trials: z.int().min(1).default(DEFAULT_TRIALS) });

/** Fights a duel between these sheets many times, and counts who takes the head. */
export function oddsOf<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<OddsRequest<S, O>>,
): Odds {
  const swordplay = assertPlayable(ruleset);
  const { trials } = parseOrRefuse(trialsSchema, request, { code: 'invalid-action' });
  const cast = new Cast(ruleset, request);
  const { options } = cast;
  const a = toFighter({ ruleset, options }, cast.add(request.a, 'a', 'a'), NOW);
  const b = toFighter({ ruleset, options }, cast.add(request.b, 'b', 'b'), NOW);
  const simulation = new DuelSimulation({ swordplay, options, a, b, seed: request.seed });
  while (simulation.trials < trials) simulation.fightOnce();
  return simulation.odds();
}
