import { clamp } from 'es-toolkit/math';
import { DAMAGE_TYPES } from '../tables/health.js';
import { activeBonuses, attackBonus, extraStrength } from './bonuses.js';
import { heldWeapon, isActive, isArmed, type FighterState } from './fighter-state.js';
import { MIN_TO_HIT, type Attack } from './moves.js';

export function remainingHealth({ hitPoints, sdc, extraSdc }: FighterState): number {
  return hitPoints + sdc + extraSdc;
}

export function d20Chance(leastNatural: number): number {
  return clamp((21 - leastNatural) / 20, 0, 1);
}

/** The chance of rolling at least `least` and beating a defence whose bonus is `edge` lower. */
function hitChance(least: number, edge: number): number {
  if (least > 20) return 0;
  // A natural n beats n - 1 + edge of the defender's 20 faces.
  return (cappedSum(19 + edge) - cappedSum(least - 2 + edge)) / 400;
}

/** What one hit is worth, as a share of the hits that it takes on average to fell the foe. */
export interface HitWorth {
  readonly single: number;
  readonly doubled: number;
}

/** `health` is what the hits must get through. */
export function hitWorth(fighter: FighterState, foe: FighterState, health: number): HitWorth {
  const divisor = isActive(foe, 'limited-invulnerability') ? DAMAGE_TYPES.physical.divisor : 1;
  const mean = meanDamage(fighter) / divisor;
  const spread = damageSpread(fighter) / divisor;
  return {
    single: 1 / hitsToFell(health, mean, spread),
    doubled: 1 / hitsToFell(health, 2 * mean, 2 * spread),
  };
}

/** The last hit wastes half of its damage on average, and a foe who bears one hit takes two. */
function hitsToFell(health: number, mean: number, spread: number): number {
  const bearsOne = clamp(0.5 + (health - 0.5 - mean) / (2 * spread), 0, 1);
  return 1 + bearsOne * Math.max(1, health / mean - 0.5);
}

/** What an attack is worth on average, if it does double damage from the natural `doublesFrom`. */
export function attackWorth(
  fighter: FighterState,
  attack: Attack,
  guard: number,
  doublesFrom: number,
  worth: HitWorth,
): number {
  const bonus = attackBonus(fighter, attack);
  const least = Math.max(1, MIN_TO_HIT[attack] - bonus);
  const doubled = hitChance(Math.max(least, doublesFrom), bonus - guard);
  const single = hitChance(least, bonus - guard) - doubled;
  return single * worth.single + doubled * worth.doubled;
}

/** 1 + 2 + … + `last`, with each term capped at 20. */
function cappedSum(last: number): number {
  if (last <= 0) return 0;
  return last <= 20 ? (last * (last + 1)) / 2 : 210 + 20 * (last - 20);
}

export function meanDamage(fighter: FighterState): number {
  const { dice, times, plus } = heldWeapon(fighter);
  const rolled = ((dice.count * (dice.sides + 1)) / 2) * times + plus;
  const empowered = isArmed(fighter) ? fighter.extraDice * 3.5 : 0;
  return Math.max(1, rolled + empowered + activeBonuses(fighter).damage + extraStrength(fighter));
}

/** How far damage would reach on each side of its mean, if all results were equally likely. */
function damageSpread(fighter: FighterState): number {
  const { dice, times } = heldWeapon(fighter);
  const empowered = isArmed(fighter) ? fighter.extraDice * 35 : 0;
  return Math.sqrt(1 + dice.count * (dice.sides ** 2 - 1) * times ** 2 + empowered) / 2;
}
