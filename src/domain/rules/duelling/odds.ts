import type { Point } from '../../dates/point.js';
import { ageAt, type CastMember } from '../judge.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import { MAX_ROUNDS, playOut, type Playable } from './fight.js';
import { SimulationReferee } from './simulation-referee.js';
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

export interface Odds {
  readonly a: Chance;
  readonly b: Chance;
  /** How many duels ended with no head taken. They count for neither. */
  readonly unfinished: number;
  /** The median length of those in which a head fell, if any did. */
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

/** One who fights alone at this point, and so must be an immortal by then. */
export function fighterOf({ id, slug, name, state }: CastMember, point: Point): Fighter {
  const { kind, sheet } = state;
  if (kind !== 'immortal' || !sheet) {
    throw new Refusal('invalid-action', `${name} is not immortal then, and only immortals duel.`, {
      rule: 'C6',
    });
  }
  return { id, slug, name, side: id, age: ageAt(state, point), point, sheet };
}

/** The same duel over and over. It is fought one trial at a time, so that a server can pause. */
export class Simulation {
  private readonly referee: SimulationReferee;
  private readonly forms: readonly [unknown, unknown];
  private readonly wins = { a: 0, b: 0 };
  /** How many heads fell in each round. The last move may have begun one past the limit. */
  private readonly endedIn = new Array<number>(MAX_ROUNDS + 2).fill(0);
  private fought = 0;

  constructor(private readonly match: Match) {
    const { swordplay, options, a, b, seed } = match;
    this.referee = new SimulationReferee(seed);
    this.forms = [swordplay.formOf(a, options), swordplay.formOf(b, options)];
  }

  get trials(): number {
    return this.fought;
  }

  fightOnce(): void {
    const { swordplay, a } = this.match;
    const bout = swordplay.open(this.referee, this.forms[0], this.forms[1]);
    playOut(swordplay, bout, this.refereeFor);
    this.fought += 1;
    if (bout.ending?.outcome !== 'beheaded') return;
    this.wins[bout.ending.victor === a.id ? 'a' : 'b'] += 1;
    this.endedIn[bout.round] = (this.endedIn[bout.round] ?? 0) + 1;
  }

  odds(): Odds {
    const { wins, trials } = this;
    const ended = wins.a + wins.b;
    let seen = 0;
    const median = this.endedIn.findIndex((count) => (seen += count) >= ended / 2);
    return {
      a: chanceOf(wins.a, trials),
      b: chanceOf(wins.b, trials),
      unfinished: trials - ended,
      rounds: ended > 0 ? median : null,
      trials,
      seed: this.match.seed,
    };
  }

  private readonly refereeFor = (): SimulationReferee => this.referee;
}

/** With Wilson's interval, which unlike the plain one still has a width when one side always wins. */
export function chanceOf(wins: number, trials: number): Chance {
  const spread = Z * Math.sqrt((wins * (trials - wins)) / trials + Z ** 2 / 4);
  const bound = (sign: number): number => (wins + Z ** 2 / 2 + sign * spread) / (trials + Z ** 2);
  // Rounding error must not leave a certainty outside its own interval.
  const interval = [wins === 0 ? 0 : bound(-1), wins === trials ? 1 : bound(1)] as const;
  return { wins, chance: wins / trials, interval };
}
