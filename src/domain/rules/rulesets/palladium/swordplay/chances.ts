import { attackBonus } from './attacks.js';
import { activeBonuses, isArmed, extraStrength, heldWeapon, type FighterState } from './fighter-state.js';
import { MIN_TO_HIT, type Attack } from './moves.js';

/** That the attack lands past a defence with the bonus `guard`, on at least this natural roll. */
export function hitChance(fighter: FighterState, attack: Attack, guard: number, natural = 1): number {
  const bonus = attackBonus(fighter, attack);
  const least = Math.max(natural, MIN_TO_HIT[attack] - bonus);
  if (least > 20) return 0;
  // A natural n beats n - 1 + edge of the defender's 20 faces.
  const edge = bonus - guard;
  return (cappedSum(19 + edge) - cappedSum(least - 2 + edge)) / 400;
}

/** The share of the foe's endurance that the attack takes on average, if one hit takes `share`. */
export function expectedShare(
  fighter: FighterState,
  attack: Attack,
  guard: number,
  doublesFrom: number,
  share: number,
): number {
  const doubled = hitChance(fighter, attack, guard, doublesFrom);
  const single = hitChance(fighter, attack, guard) - doubled;
  return single * Math.min(1, share) + doubled * Math.min(1, 2 * share);
}

/** 1 + 2 + … + `last`, where no term is over 20. */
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
