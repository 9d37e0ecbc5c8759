import { z } from 'zod';
import type { Sheet } from '../character-state.js';
import { assertPlayable } from '../duelling/play-out.js';
import { DEFAULT_TRIALS, toFighter, DuelSimulation, type Odds } from '../duelling/odds.js';
import type { Fighter } from '../duelling/swordplay.js';
import type { Options } from '../options.js';
import type { Ruleset } from '../ruleset.js';
import { parseOrRefuse } from '../sheets/parse.js';
import { Cast, NOW, parseOptions, type Circumstances, type Participant } from './cast.js';

export interface OddsRequest<S extends Sheet = Sheet, O extends Options = Options> extends Omit<
  Circumstances<O>,
  'rolls'
> {
  readonly a: Participant<S>;
  readonly b: Participant<S>;
  /** 1,000 unless stated. */
  readonly trials?: number;
}

const trialsSchema = z.strictObject({ trials: z.int().min(1).default(DEFAULT_TRIALS) });

/** Fights a duel between these sheets many times, and counts who takes the head. */
export function oddsOf<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<OddsRequest<S, O>>,
): Odds {
  const swordplay = assertPlayable(ruleset);
  const { trials } = parseOrRefuse(
    trialsSchema,
    { trials: request.trials },
    { code: 'invalid-action' },
  );
  const cast = new Cast(ruleset, request);
  const enter = (side: 'a' | 'b'): Fighter =>
    toFighter(cast.member(request[side], side, side), NOW);
  const options = parseOptions(ruleset, request.options);
  const simulation = new DuelSimulation({
    swordplay,
    options,
    a: enter('a'),
    b: enter('b'),
    seed: request.seed,
  });
  while (simulation.trials < trials) simulation.fightOnce();
  return simulation.odds();
}
