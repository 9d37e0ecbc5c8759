import { formatCount } from '../../../text/format.js';
import { MAX_DAMAGE, type DimnessSheet, type Health } from './sheet.js';
import { HEALING } from './tables.js';

export const INCAPACITATED = 7;
const AGGRAVATED_SLOWDOWN = 3;
const ROUNDS_DEAD = 5;

/** The levels lost, by kind of wound. */
export interface Wounds extends Omit<Health, 'damage'> {
  ordinary: number;
}

/** The part of a sheet that wounds and rounds of healing change. A duel keeps one of its own. */
export type Body = Pick<DimnessSheet, 'health' | 'healingRounds'>;

/** D9: `levels` levels heal in every `rounds` rounds. */
export interface HealingRate {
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

export function isDown({ health }: Body): boolean {
  return health.damage >= INCAPACITATED;
}

export function isDead({ health }: Body): boolean {
  return health.damage > INCAPACITATED;
}

export function describeHealth({ damage }: Health): string {
  if (damage > INCAPACITATED) return 'dead for now';
  if (damage === INCAPACITATED) return 'Incapacitated';
  return damage === 0 ? 'unhurt' : `${formatCount(damage, 'level')} down`;
}

/** With `mayDie` false, the wounds stop at Incapacitated. */
export function addWounds(body: Body, added: Partial<Wounds>, mayDie: boolean): void {
  const wasDead = isDead(body);
  const { ordinary, aggravated, severed, holyGround } = toWounds(body.health);
  const total = toHealth({
    ordinary: ordinary + (added.ordinary ?? 0),
    aggravated: aggravated + (added.aggravated ?? 0),
    severed: severed + (added.severed ?? 0),
    holyGround: holyGround + (added.holyGround ?? 0),
  });
  body.health = toHealth(toWounds(total, mayDie ? MAX_DAMAGE : INCAPACITATED));
  if (isDown(body) && !wasDead) countRounds(body, 0);
}

export function healingRate(rating: number, resting: boolean, aggravated = false): HealingRate {
  const { rounds, dotsPerLevel } = HEALING[resting ? 'resting' : 'active'];
  return {
    levels: 1 + Math.floor(rating / dotsPerLevel),
    rounds: rounds * (aggravated ? AGGRAVATED_SLOWDOWN : 1),
  };
}

/** The rounds left until a dead immortal revives as Incapacitated, or 0 for one who is not dead. */
export function roundsDead(body: Body, rating: number): number {
  if (!isDead(body)) return 0;
  const whole = ROUNDS_DEAD + body.health.damage - INCAPACITATED - Math.floor(rating / 2);
  return Math.max(1, whole - (body.healingRounds ?? 0));
}

/** Revives, then heals ordinary wounds, then aggravated wounds. Returns the rounds that it took. */
export function healForRounds(
  body: Body,
  { rating, resting, rounds = Infinity }: { rating: number; resting: boolean; rounds?: number },
): number {
  let counted = body.healingRounds ?? 0;
  let used = roundsDead(body, rating);
  if (used > rounds) {
    countRounds(body, counted + rounds);
    return rounds;
  }
  if (used > 0) counted = 0;

  const wounds = toWounds(body.health, INCAPACITATED);
  for (const kind of ['ordinary', 'aggravated'] as const) {
    if (wounds[kind] === 0) continue;
    const rate = healingRate(rating, resting, kind === 'aggravated');
    const earlier = Math.min(counted, rate.rounds - 1);
    const needed = Math.ceil(wounds[kind] / rate.levels) * rate.rounds;
    const total = Math.min(needed, earlier + rounds - used);
    wounds[kind] = Math.max(0, wounds[kind] - Math.floor(total / rate.rounds) * rate.levels);
    used += total - earlier;
    counted = total % rate.rounds;
    if (wounds[kind] > 0) break;
  }
  body.health = toHealth(wounds);
  countRounds(body, wounds.ordinary + wounds.aggravated > 0 ? counted : 0);
  return used;
}

export function yearsToHeal(health: Health): number {
  const { severed, holyGround } = toWounds(health, INCAPACITATED);
  return Math.max(severed, holyGround);
}

function countRounds(body: Body, rounds: number): void {
  if (rounds > 0) body.healingRounds = rounds;
  else if (body.healingRounds !== undefined) delete body.healingRounds;
}
