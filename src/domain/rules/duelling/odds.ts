import type { Point } from '../../dates/point.js';
import type { CastMember } from '../judge.js';
import { toFighter, type Rules } from './fighters.js';
import { assertPlayable, MAX_ROUNDS, playOut } from './play-out.js';
import { SimulationReferee } from './referees.js';
import type { Simulation } from './simulation.js';
import type { Stakes } from './swordplay.js';

export const DEFAULT_TRIALS = 1000;

/** The normal quantile that leaves 95% in the middle. */
const Z = 1.959964;

export interface Chance {
  readonly wins: number;
  /** The share of all the trials, from 0 to 1. */
  readonly chance: number;
  /** Where the true chance lies, at 95%. */
  readonly interval: readonly [low: number, high: number];
}

/** One side's `wins` are the heads that it took or, for lesser stakes, the duels that it won. */
export interface SideOdds extends Chance {
  /** How many times this side destroyed the other's body, which gains it nothing. Not in `wins`. */
  readonly destroyed: number;
}

export interface Odds {
  readonly a: SideOdds;
  readonly b: SideOdds;
  /** How many duels ended with neither a win nor a destroyed body. */
  readonly unfinished: number;
  /** The median length of the duels that were finished. Null if none was. */
  readonly rounds: number | null;
  readonly trials: number;
  readonly seed: string;
}

export interface Match {
  readonly a: CastMember;
  readonly b: CastMember;
  readonly point: Point;
  readonly stakes?: Stakes;
  readonly trials: number;
  readonly seed: string;
}

/** Repeats one duel to estimate its odds. */
export function* simulateDuels(rules: Rules, match: Match): Simulation<Odds> {
  const { a, b, point, stakes, trials, seed } = match;
  const swordplay = assertPlayable(rules.ruleset);
  const forms = [a, b].map((one) => swordplay.formOf(toFighter(rules, one, point), rules.options));
  const referee = new SimulationReferee(seed);
  const refereeFor = (): SimulationReferee => referee;
  const wins = { a: 0, b: 0 };
  const destroyed = { a: 0, b: 0 };
  // The last move may start a round past the limit.
  const endedInRound = new Array<number>(MAX_ROUNDS + 2).fill(0);

  for (let trial = 0; trial < trials; trial++) {
    const bout = swordplay.open(referee, forms[0], forms[1]);
    if (stakes) bout.terms = { stakes };
    playOut(swordplay, bout, refereeFor);
    const { ending, round } = bout;
    if (ending && ending.outcome !== 'broken-off') {
      const tally = ending.outcome === 'beheaded' && ending.destroyed ? destroyed : wins;
      tally[ending.victor === a.id ? 'a' : 'b'] += 1;
      endedInRound[round] = (endedInRound[round] ?? 0) + 1;
    }
    yield;
  }

  const ended = wins.a + wins.b + destroyed.a + destroyed.b;
  let seen = 0;
  const median = endedInRound.findIndex((count) => (seen += count) >= ended / 2);
  return {
    a: { ...toChance(wins.a, trials), destroyed: destroyed.a },
    b: { ...toChance(wins.b, trials), destroyed: destroyed.b },
    unfinished: trials - ended,
    rounds: ended > 0 ? median : null,
    trials,
    seed,
  };
}

/** Uses Wilson's interval, which still has a width when one side always wins. */
export function toChance(wins: number, trials: number): Chance {
  const spread = Z * Math.sqrt((wins * (trials - wins)) / trials + Z ** 2 / 4);
  const bound = (sign: number): number => (wins + Z ** 2 / 2 + sign * spread) / (trials + Z ** 2);
  // Rounding error must not leave a certainty outside its own interval.
  const interval = [wins === 0 ? 0 : bound(-1), wins === trials ? 1 : bound(1)] as const;
  return { wins, chance: wins / trials, interval };
}
