import { clamp } from 'es-toolkit/math';
import { BEGINNING, type Point } from '../../dates/point.js';
import { compareText } from '../../text/compare-text.js';
import { gameOf, type CastMember } from '../judge.js';
import { NOW } from '../library/cast.js';
import type { Rules } from './fighters.js';
import { DEFAULT_TRIALS, toChance, type Chance } from './odds.js';
import type { Simulation } from './simulation.js';
import { Tournament } from './tournament.js';

/** The characters × trials of a forecast that states no `trials`. */
export const DEFAULT_GAME_WORK = 10_000;

export interface Contender extends Omit<Chance, 'wins'> {
  /** The character's slug. */
  readonly character: string;
  /** The Game whose Prize the chance is of. Present only if the cast is in several Games. */
  readonly game?: number;
}

export interface GameOdds {
  /** Likeliest first, and then by slug. */
  readonly items: readonly Contender[];
  readonly trials: number;
  readonly seed: string;
}

export interface Forecast {
  /** Living immortals, in any order. */
  readonly cast: readonly CastMember[];
  readonly point: Point;
  readonly trials: number;
  readonly seed: string;
}

const CERTAIN = { chance: 1, interval: [1, 1] } as const;

export function defaultGameTrials(characters: number): number {
  return clamp(Math.floor(DEFAULT_GAME_WORK / characters), 1, DEFAULT_TRIALS);
}

/** Plays each Game of the cast out many times, to estimate who wins its Prize. */
export function* simulateGames(rules: Rules, forecast: Forecast): Simulation<GameOdds> {
  const { cast, point, trials, seed } = forecast;
  // No time can pass from an unknown date, and victors must heal.
  const tournament = new Tournament(rules, point === BEGINNING ? NOW : point, seed);
  const games = groupByGame(rules, cast);
  const items: Contender[] = [];

  for (const [game, members] of games) {
    const wins = new Map<string, number>();
    const isContested = members.length > 1;
    for (let trial = 0; isContested && trial < trials; trial++) {
      const winner = yield* tournament.play(members);
      if (winner) wins.set(winner.slug, (wins.get(winner.slug) ?? 0) + 1);
    }
    for (const { slug } of members) {
      const { chance, interval } = isContested ? toChance(wins.get(slug) ?? 0, trials) : CERTAIN;
      items.push({ character: slug, chance, interval, ...(games.size > 1 && { game }) });
    }
  }
  items.sort((a, b) => b.chance - a.chance || compareText(a.character, b.character));
  return { items, trials, seed };
}

/** Sorts by slug and makes that the id, so that neither ids nor the cast's order affect the dice. */
function groupByGame({ ruleset }: Rules, cast: readonly CastMember[]): Map<number, CastMember[]> {
  const games = new Map<number, CastMember[]>();
  for (const member of cast.toSorted((a, b) => compareText(a.slug, b.slug))) {
    const game = gameOf(ruleset, member.state) ?? 1;
    const members = games.get(game) ?? [];
    members.push({ ...member, id: member.slug });
    games.set(game, members);
  }
  return games;
}
