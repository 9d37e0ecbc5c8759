import { attackBonus } from './attacks.js';
import { bonusesOf, isArmed, strengthOf, weaponOf, type Duellist } from './fighter-state.js';
import { NEEDS, type Attack } from './moves.js';

/** That the attack lands past a defence with the bonus `guard`, on at least this natural roll. */
export function hitChance(fighter: Duellist, attack: Attack, guard: number, natural = 1): number {
  const bonus = attackBonus(fighter, attack);
  const least = Math.max(natural, NEEDS[attack] - bonus);
  if (least > 20) return 0;
  // A natural n beats n - 1 + edge of the defender's 20 faces.
  const edge = bonus - guard;
  return (facesUpTo(19 + edge) - facesUpTo(least - 2 + edge)) / 400;
}

/** The share of the foe's endurance that the attack takes on average, if one hit takes `share`. */
export function worth(
  fighter: Duellist,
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
function facesUpTo(last: number): number {
  if (last <= 0) return 0;
  return last <= 20 ? (last * (last + 1)) / 2 : 210 + 20 * (last - 20);
}

export function meanDamage(fighter: Duellist): number {
  const { dice, times, plus } = weaponOf(fighter);
  const rolled = ((dice.count * (dice.sides + 1)) / 2) * times + plus;
  const empowered = isArmed(fighter) ? fighter.extraDice * 3.5 : 0;
  return Math.max(1, rolled + empowered + bonusesOf(fighter).damage + strengthOf(fighter));
}
