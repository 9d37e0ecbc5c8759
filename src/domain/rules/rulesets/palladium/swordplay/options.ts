import { keysOf } from '../../../../objects.js';
import { GREATER_HEALING } from '../tables/powers.js';
import { foeOf, moverIn, seated, type Blow, type PalladiumBout } from './bout.js';
import { isArmed, spareOf, stands, type Duellist } from './fighter-state.js';
import { patientOf, wantsGreaterHealing } from './healing.js';
import { NEEDS, type Attack, type Defence } from './moves.js';
import { canUse, TIMED } from './powers.js';

/** They need a weapon in the hands of both. */
export const AGAINST_WEAPON: readonly string[] = ['entangle', 'disarm', 'attack-weapon'];

// The first of each list is what moves the fight on.
const ATTACKS = keysOf(NEEDS);
const AGAINST_UNARMED = ATTACKS.filter((attack) => !AGAINST_WEAPON.includes(attack));
const BARE_HANDED: readonly Attack[] = ['strike', 'charge', 'feint', 'trip'];
const BEHEAD = ['behead'];
const DODGES: readonly Defence[] = ['dodge', 'leap-back', 'no-defence'];
const PARRIES: readonly Defence[] = ['parry', ...DODGES];
const DEFENCES: readonly Defence[] = ['parry', 'riposte', ...DODGES];

export function optionsIn(bout: PalladiumBout): readonly string[] {
  const fighter = moverIn(bout);
  if (bout.blow) return defencesOf(bout, fighter, bout.blow);
  if (!foeOf(bout, fighter)) return BEHEAD;
  const attacks = attacksOf(bout, fighter);
  const mayHavePowers = fighter.form.powers.length > 0 || bout.fighters.length > 2;
  return mayHavePowers ? [...attacks, ...powersOf(bout, fighter)] : attacks;
}

/** The first foe who stands with a weapon in hand. */
export function armedFoeOf({ fighters }: PalladiumBout, { form }: Duellist): Duellist | undefined {
  return fighters.find((other) => other.form.side !== form.side && stands(other) && isArmed(other));
}

function defencesOf(bout: PalladiumBout, defender: Duellist, blow: Blow): readonly Defence[] {
  const outmatched = !isArmed(defender) && isArmed(seated(bout, blow.attacker));
  if (blow.attack === 'trip' || outmatched) return DODGES;
  return isArmed(defender) && defender.attacks > defender.owed ? DEFENCES : PARRIES;
}

function attacksOf(bout: PalladiumBout, fighter: Duellist): readonly string[] {
  if (isArmed(fighter)) return armedFoeOf(bout, fighter) ? ATTACKS : AGAINST_UNARMED;
  return [
    ...(fighter.disarmed ? ['recover-weapon'] : []),
    ...(spareOf(fighter) >= 0 ? ['draw-weapon'] : []),
    ...BARE_HANDED,
  ];
}

function powersOf(bout: PalladiumBout, fighter: Duellist): string[] {
  const powers: string[] = TIMED.filter((move) => canUse(fighter, move));
  if (fighter.permanent < GREATER_HEALING) return powers;
  if (wantsGreaterHealing(fighter)) powers.push('greater-healing');
  if (patientOf(bout, fighter)) powers.push('give-healing');
  return powers;
}
