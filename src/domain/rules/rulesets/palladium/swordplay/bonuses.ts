import { limbPenalty } from '../limbs.js';
import { AFFLICTIONS } from '../tables/ongoing.js';
import type { Bonuses } from './combat-stats.js';
import { isActive, isArmed, type FighterState, type TimedPower } from './fighter-state.js';
import type { Attack, Defence } from './moves.js';

export const STAG_ATTACKS = 2;
/** The penalty to defence after a power blow, for a fighter who has no bonus to lose. */
export const EXPOSED_PENALTY = 2;

/** The bonuses with the weapon in hand or without one, less the penalties for lost limbs. */
export function activeBonuses(fighter: FighterState): Bonuses {
  const { form, lostLimbs } = fighter;
  const bonuses = isArmed(fighter) ? form.armed : form.unarmed;
  if (!lostLimbs) return bonuses;
  return {
    ...bonuses,
    strike: bonuses.strike - limbPenalty(lostLimbs, 'strike'),
    parry: bonuses.parry - limbPenalty(lostLimbs, 'parry'),
    dodge: bonuses.dodge - limbPenalty(lostLimbs, 'dodge'),
  };
}

/** P6: whether the fighter's powers turn on them. Greater Healing ends that with the wounds. */
export function backfires({ form, madeWhole }: FighterState): boolean {
  return form.backfires === true && !madeWhole;
}

/** What a power adds while it is in use. One that backfires takes as much away. */
function gainFrom(fighter: FighterState, power: TimedPower, gain: number): number {
  if (!isActive(fighter, power)) return 0;
  return backfires(fighter) ? -gain : gain;
}

/** The penalty from psionics and from a Quickening. Applies even to rolls with no bonuses. */
export function afflictionPenalty({ assaulted, pained, shaken = 0 }: FighterState): number {
  return (
    (assaulted > 0 ? AFFLICTIONS.assaulted.combatRolls : 0) +
    (pained > 0 ? AFFLICTIONS.pained.combatRolls : 0) +
    (shaken > 0 ? AFFLICTIONS.shaken.combatRolls : 0)
  );
}

function extraProwess(fighter: FighterState): number {
  return gainFrom(fighter, 'extraordinary-prowess', fighter.form.prowessGain);
}

export function extraStrength(fighter: FighterState): number {
  return gainFrom(fighter, 'extraordinary-strength', fighter.form.strengthGain);
}

export function attacksPerMelee(fighter: FighterState): number {
  const extra =
    gainFrom(fighter, 'speed-of-the-stag', STAG_ATTACKS) +
    gainFrom(fighter, 'extraordinary-prowess', 1);
  return Math.max(1, Math.max(1, activeBonuses(fighter).attacks) + extra);
}

export function initiativeBonus({ form, shaken = 0 }: FighterState): number {
  return form.initiative - (shaken > 0 ? AFFLICTIONS.shaken.combatRolls : 0);
}

/** The bonus that the defender can see, which leaves out the bonus to feint. */
export function attackBonus(attacker: FighterState, attack: Attack): number {
  const bonuses = activeBonuses(attacker);
  const strike = bonuses.strike + extraProwess(attacker) - afflictionPenalty(attacker);
  switch (attack) {
    case 'strike':
    case 'feint':
    case 'attack-weapon':
      return strike;
    case 'power-blow':
      return strike + bonuses.powerBlow;
    case 'head-shot':
      return strike + bonuses.headShot;
    case 'leap-attack':
    case 'jump-kick':
    case 'body-throw':
      return strike + (attacker.form.artAttacks?.[attack] ?? 0);
    default:
      return strike + bonuses[attack];
  }
}

export function defenceBonus(fighter: FighterState, defence: Defence): number {
  const { parry, dodge, roll } = activeBonuses(fighter);
  const dodges = defence === 'dodge' || defence === 'leap-back';
  const usual =
    defence === 'roll-with-impact' ? roll : (dodges ? dodge : parry) + extraProwess(fighter);
  const kept = fighter.exposed || defence === 'riposte' ? Math.min(usual, 0) : usual;
  const open = fighter.exposed && usual <= 0 ? EXPOSED_PENALTY : 0;
  return kept - open - afflictionPenalty(fighter);
}
