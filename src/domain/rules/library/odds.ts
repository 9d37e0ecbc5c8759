import { z } from 'zod';
import type { Sheet } from '../character-state.js';
import { defaultGameTrials, simulateGames, type GameOdds } from '../duelling/game-odds.js';
import { DEFAULT_TRIALS, simulateDuels, type Odds } from '../duelling/odds.js';
import { runToEnd } from '../duelling/simulation.js';
import { STAKES, type Stakes } from '../duelling/swordplay.js';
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
  /** `head` unless stated. */
  readonly stakes?: Stakes;
  /** 1,000 unless stated. */
  readonly trials?: number;
}

export interface GameOddsRequest<S extends Sheet = Sheet, O extends Options = Options> extends Omit<
  Circumstances<O>,
  'rolls'
> {
  /** Any who are not immortal are left out. */
  readonly characters: readonly Participant<S>[];
  /** Unless stated, 1,000 for a few characters, and fewer for more. */
  readonly trials?: number;
}

const settingsSchema = z.object({
  trials: z.int().min(1).optional(),
  stakes: z.enum(STAKES).optional(),
});

/** Fights a duel between these sheets many times, and counts who wins. */
export function oddsOf<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<OddsRequest<S, O>>,
): Odds {
  const { trials = DEFAULT_TRIALS, stakes } = parseSettings(request);
  const cast = new Cast(ruleset, request);
  const [a, b] = [cast.add(request.a, 'a', 'a'), cast.add(request.b, 'b', 'b')];
  const match = { a, b, point: NOW, stakes, trials, seed: request.seed };
  return runToEnd(simulateDuels({ ruleset, options: cast.options }, match));
}

/** Plays the Game out among these immortals many times, and counts who is left. */
export function gameOddsOf<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<GameOddsRequest<S, O>>,
): GameOdds {
  const cast = new Cast(ruleset, request);
  const immortals = request.characters
    .map((character, index) => cast.add(character, 'character', 'characters', index))
    .filter(({ state }) => state.kind === 'immortal');
  const { trials = defaultGameTrials(immortals.length) } = parseSettings(request);
  const forecast = { cast: immortals, point: NOW, trials, seed: request.seed };
  return runToEnd(simulateGames({ ruleset, options: cast.options }, forecast));
}

function parseSettings(request: object): z.infer<typeof settingsSchema> {
  return parseOrRefuse(settingsSchema, request, { code: 'invalid-action' });
}
