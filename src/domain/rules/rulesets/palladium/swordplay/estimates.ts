import { clamp } from 'es-toolkit/math';
import { activeBonuses, attackBonus, extraStrength } from './bonuses.js';
import { heldWeapon, isArmed, type FighterState } from './fighter-state.js';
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

/** The foe's expected loss, if a hit takes `share`, or double from the natural `doublesFrom`. */
export function expectedShare(
  fighter: FighterState,
  attack: Attack,
  guard: number,
  doublesFrom: number,
  share: number,
): number {
  const bonus = attackBonus(fighter, attack);
  const least = Math.max(1, MIN_TO_HIT[attack] - bonus);
  const doubled = hitChance(Math.max(least, doublesFrom), bonus - guard);
  const single = hitChance(least, bonus - guard) - doubled;
  return single * Math.min(1, share) + doubled * Math.min(1, 2 * share);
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
