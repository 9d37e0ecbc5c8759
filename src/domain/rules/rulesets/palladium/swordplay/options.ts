import { keysOf } from '../../../../objects.js';
import { GREATER_HEALING_COST } from '../tables/powers.js';
import { findFoe, activeFighter, fighterAt, type Blow, type PalladiumBout } from './bout.js';
import { isArmed, findSpare, isUp, type FighterState } from './fighter-state.js';
import { findPatient, needsGreaterHealing } from './healing.js';
import { MIN_TO_HIT, type Attack, type Defence } from './moves.js';
import { canUse, TIMED_POWERS } from './powers.js';

/** They need a weapon in the hands of both. */
export const AGAINST_WEAPON: readonly string[] = ['entangle', 'disarm', 'attack-weapon'];

// The first of each list is what moves the fight on.
const ATTACKS = keysOf(MIN_TO_HIT);
const AGAINST_UNARMED = ATTACKS.filter((attack) => !AGAINST_WEAPON.includes(attack));
const BARE_HANDED: readonly Attack[] = ['strike', 'charge', 'feint', 'trip'];
const BEHEAD = ['behead'];
const DODGES: readonly Defence[] = ['dodge', 'leap-back', 'no-defence'];
const PARRIES: readonly Defence[] = ['parry', ...DODGES];
const DEFENCES: readonly Defence[] = ['parry', 'riposte', ...DODGES];

export function offeredMoves(bout: PalladiumBout): readonly string[] {
  const fighter = activeFighter(bout);
  if (bout.blow) return offeredDefences(bout, fighter, bout.blow);
  if (!findFoe(bout, fighter)) return BEHEAD;
  const attacks = offeredAttacks(bout, fighter);
  const mayHavePowers = fighter.form.powers.length > 0 || bout.fighters.length > 2;
  return mayHavePowers ? [...attacks, ...offeredPowers(bout, fighter)] : attacks;
}

/** The first foe who stands with a weapon in hand. */
export function findArmedFoe({ fighters }: PalladiumBout, { form }: FighterState): FighterState | undefined {
  return fighters.find((other) => other.form.side !== form.side && isUp(other) && isArmed(other));
}

function offeredDefences(bout: PalladiumBout, defender: FighterState, blow: Blow): readonly Defence[] {
  const outmatched = !isArmed(defender) && isArmed(fighterAt(bout, blow.attacker));
  if (blow.attack === 'trip' || outmatched) return DODGES;
  return isArmed(defender) && defender.attacks > defender.owed ? DEFENCES : PARRIES;
}

function offeredAttacks(bout: PalladiumBout, fighter: FighterState): readonly string[] {
  if (isArmed(fighter)) return findArmedFoe(bout, fighter) ? ATTACKS : AGAINST_UNARMED;
  return [
    ...(fighter.disarmed ? ['recover-weapon'] : []),
    ...(findSpare(fighter) >= 0 ? ['draw-weapon'] : []),
    ...BARE_HANDED,
  ];
}

function offeredPowers(bout: PalladiumBout, fighter: FighterState): string[] {
  const powers: string[] = TIMED_POWERS.filter((move) => canUse(fighter, move));
  if (fighter.permanent < GREATER_HEALING_COST) return powers;
  if (needsGreaterHealing(fighter)) powers.push('greater-healing');
  if (findPatient(bout, fighter)) powers.push('give-healing');
  return powers;
}
