import type { Health } from './sheet.js';
import { HEALING } from './tables.js';

export const INCAPACITATED = 7;
const AGGRAVATED_SLOWDOWN = 3;
const ROUNDS_DEAD = 5;

/** The levels lost, by kind of wound. */
export interface Wounds extends Omit<Health, 'damage'> {
  ordinary: number;
}

/** D9: `levels` levels heal in every `rounds` rounds. */
interface HealingRate {
  readonly levels: number;
  readonly rounds: number;
}

/** Splits the damage by kind. Keeps at most `most` levels, from the slowest to heal. */
export function toWounds(health: Health, most = health.damage): Wounds {
  let left = Math.min(health.damage, most);
  const take = (levels: number): number => {
    const taken = Math.min(levels, left);
    left -= taken;
    return taken;
  };
  const holyGround = take(health.holyGround);
  const severed = take(health.severed);
  const aggravated = take(health.aggravated);
  return { holyGround, severed, aggravated, ordinary: left };
}

export function toHealth({ ordinary, aggravated, severed, holyGround }: Wounds): Health {
  return { damage: ordinary + aggravated + severed + holyGround, aggravated, severed, holyGround };
}

export function healingRate(rating: number, resting: boolean, aggravated = false): HealingRate {
  const { rounds, dotsPerLevel } = HEALING[resting ? 'resting' : 'active'];
  return {
    levels: 1 + Math.floor(rating / dotsPerLevel),
    rounds: rounds * (aggravated ? AGGRAVATED_SLOWDOWN : 1),
  };
}

/** The rounds until a dead immortal revives as Incapacitated, or 0 if the immortal is not dead. */
export function roundsDead(damage: number, rating: number): number {
  if (damage <= INCAPACITATED) return 0;
  return Math.max(1, ROUNDS_DEAD + damage - INCAPACITATED - Math.floor(rating / 2));
}

/** Revives, then heals ordinary wounds, then aggravated wounds. Also returns the rounds used. */
export function healForRounds(
  health: Health,
  { rating, resting, rounds = Infinity }: { rating: number; resting: boolean; rounds?: number },
): { health: Health; rounds: number } {
  let used = roundsDead(health.damage, rating);
  if (used > rounds) return { health, rounds };

  const wounds = toWounds(health, INCAPACITATED);
  for (const kind of ['ordinary', 'aggravated'] as const) {
    const rate = healingRate(rating, resting, kind === 'aggravated');
    const needed = Math.ceil(wounds[kind] / rate.levels);
    const periods = Math.min(needed, Math.floor((rounds - used) / rate.rounds));
    wounds[kind] = Math.max(0, wounds[kind] - periods * rate.levels);
    used += periods * rate.rounds;
  }
  return { health: toHealth(wounds), rounds: used };
}

/** D7, D9: limbs and wounds from holy ground each heal a level a year. Other wounds heal fully. */
export function healForYears(health: Health, years: number): Health {
  const { severed, holyGround } = toWounds(health, INCAPACITATED);
  return toHealth({
    ordinary: 0,
    aggravated: 0,
    severed: Math.max(0, severed - years),
    holyGround: Math.max(0, holyGround - years),
  });
}

export function yearsToHeal(health: Health): number {
  const { severed, holyGround } = toWounds(health, INCAPACITATED);
  return Math.max(severed, holyGround);
}
