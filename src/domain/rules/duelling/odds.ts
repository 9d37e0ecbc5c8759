import type { Options } from '../options.js';
import { MAX_ROUNDS, playOut, type Playable } from './play-out.js';
import { SimulationReferee } from './referees.js';
import type { Fighter } from './swordplay.js';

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

/** One side's `wins` are the heads that it took. */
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
  readonly swordplay: Playable;
  readonly options: Options;
  readonly a: Fighter;
  readonly b: Fighter;
  readonly seed: string;
}

/** Repeats one duel to estimate its odds. Runs one trial per call, so that a server can yield. */
export class DuelSimulation {
  trials = 0;
  private readonly referee: SimulationReferee;
  private readonly forms: readonly [unknown, unknown];
  private readonly wins = { a: 0, b: 0 };
  private readonly destroyed = { a: 0, b: 0 };
  /** The number of duels that ended in each round. The last move may start a round past the limit. */
  private readonly endedIn = new Array<number>(MAX_ROUNDS + 2).fill(0);

  constructor(private readonly match: Match) {
    const { swordplay, options, a, b, seed } = match;
    this.referee = new SimulationReferee(seed);
    this.forms = [swordplay.formOf(a, options), swordplay.formOf(b, options)];
  }

  fightOnce(): void {
    const { swordplay, a } = this.match;
    const bout = swordplay.open(this.referee, this.forms[0], this.forms[1]);
    playOut(swordplay, bout, this.refereeFor);
    this.trials += 1;
    if (bout.ending?.outcome !== 'beheaded') return;
    const tally = bout.ending.destroyed ? this.destroyed : this.wins;
    tally[bout.ending.victor === a.id ? 'a' : 'b'] += 1;
    this.endedIn[bout.round] = (this.endedIn[bout.round] ?? 0) + 1;
  }

  odds(): Odds {
    const { wins, destroyed, trials } = this;
    const ended = wins.a + wins.b + destroyed.a + destroyed.b;
    let seen = 0;
    const median = this.endedIn.findIndex((count) => (seen += count) >= ended / 2);
    return {
      a: { ...toChance(wins.a, trials), destroyed: destroyed.a },
      b: { ...toChance(wins.b, trials), destroyed: destroyed.b },
      unfinished: trials - ended,
      rounds: ended > 0 ? median : null,
      trials,
      seed: this.match.seed,
    };
  }

  private readonly refereeFor = (): SimulationReferee => this.referee;
}

/** Uses Wilson's interval, which still has a width when one side always wins. */
export function toChance(wins: number, trials: number): Chance {
  const spread = Z * Math.sqrt((wins * (trials - wins)) / trials + Z ** 2 / 4);
  const bound = (sign: number): number => (wins + Z ** 2 / 2 + sign * spread) / (trials + Z ** 2);
  // Rounding error must not leave a certainty outside its own interval.
  const interval = [wins === 0 ? 0 : bound(-1), wins === trials ? 1 : bound(1)] as const;
  return { wins, chance: wins / trials, interval };
}
