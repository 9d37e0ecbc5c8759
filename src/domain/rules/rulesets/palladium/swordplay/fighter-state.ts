import type { Bonuses, CombatStats, Weapon } from './combat-stats.js';
import type { Attack, Defence } from './moves.js';

/** A melee is 15 seconds. */
export const MELEES_PER_MINUTE = 4;
export const STAG_ATTACKS = 2;
const PENALTIES = { assault: 3, pain: 6 } as const;
/** The penalty to defence after a power blow, for a fighter who has no bonus to lose. */
export const EXPOSED_PENALTY = 2;

/** The powers that have a duration, or a wait before the next use. */
export type TimedPower =
  | 'empower-weapon'
  | 'harden-weapon'
  | 'heal-self'
  | 'extraordinary-strength'
  | 'extraordinary-prowess'
  | 'extraordinary-endurance'
  | 'speed-of-the-stag'
  | 'limited-invulnerability'
  | 'mental-assault'
  | 'induce-pain';

/** What changes about a fighter during a bout. The keys are stored with the duel. */
export interface FighterState {
  readonly form: CombatStats;
  /** The fighter's index in the bout's `fighters`. */
  readonly seat: number;
  hitPoints: number;
  sdc: number;
  permanent: number;
  current: number;
  /** Turns left in this melee. */
  attacks: number;
  /** Coming turns that are already spent or lost, in this melee or the next. */
  owed: number;
  /** The index of the weapon in hand or on the ground, or -1 for none. */
  weapon: number;
  disarmed: boolean;
  readonly weaponSdc: number[];
  /** True from making a power blow until the next attack on the fighter. */
  exposed: boolean;
  stunned: boolean;
  /** The melees until each power can be used again. Null until the first use of a power. */
  timers: Partial<Record<TimedPower, number>> | null;
  /** The bonuses from powers, which last for this melee. */
  extraDice: number;
  extraWeaponSdc: number;
  extraSdc: number;
  /** Melees left of a foe's Mental Assault and Induce Pain. */
  assaulted: number;
  pained: number;
  /** The points in Heal Self, and the progress in melees towards the next period of healing. */
  halvings: number;
  mending: number;
  /** True once Greater Healing has closed every wound, the slow ones included. */
  madeWhole: boolean;
  scarred: boolean;
}

export function createFighter(form: CombatStats, seat: number): FighterState {
  return {
    form,
    seat,
    hitPoints: form.opening.hitPoints,
    sdc: form.opening.sdc,
    permanent: form.quickening.permanent,
    current: form.quickening.current,
    attacks: 0,
    owed: 0,
    weapon: form.weapons.findIndex(({ sdc }) => sdc > 0),
    disarmed: false,
    weaponSdc: form.weapons.map(({ sdc }) => sdc),
    exposed: false,
    stunned: false,
    timers: null,
    extraDice: 0,
    extraWeaponSdc: 0,
    extraSdc: 0,
    assaulted: 0,
    pained: 0,
    halvings: 0,
    mending: 0,
    madeWhole: false,
    scarred: false,
  };
}

export function isUp({ hitPoints }: FighterState): boolean {
  return hitPoints > 0;
}

export function isArmed({ weapon, disarmed }: FighterState): boolean {
  return weapon >= 0 && !disarmed;
}

export function heldWeapon(fighter: FighterState): Weapon {
  const { weapons, bareHands } = fighter.form;
  return (isArmed(fighter) && weapons[fighter.weapon]) || bareHands;
}

/** The index of an unbroken weapon other than the one in use, or -1. */
export function findSpare({ weaponSdc, weapon }: FighterState): number {
  return weaponSdc.findIndex((sdc, index) => sdc > 0 && index !== weapon);
}

export function isActive({ timers }: FighterState, power: TimedPower): boolean {
  return timers !== null && (timers[power] ?? 0) > 0;
}

export function activeBonuses(fighter: FighterState): Bonuses {
  return isArmed(fighter) ? fighter.form.armed : fighter.form.unarmed;
}

/** The penalty from Mental Assault and Induce Pain. Applies even to rolls with no bonuses. */
export function psionicPenalty({ assaulted, pained }: FighterState): number {
  return (assaulted > 0 ? PENALTIES.assault : 0) + (pained > 0 ? PENALTIES.pain : 0);
}

function extraProwess(fighter: FighterState): number {
  return isActive(fighter, 'extraordinary-prowess') ? fighter.form.prowessGain : 0;
}

export function extraStrength(fighter: FighterState): number {
  return isActive(fighter, 'extraordinary-strength') ? fighter.form.strengthGain : 0;
}

export function attacksPerMelee(fighter: FighterState): number {
  const extra = isActive(fighter, 'speed-of-the-stag') ? STAG_ATTACKS : 0;
  return Math.max(1, activeBonuses(fighter).attacks) + extra;
}

/** The bonus that the defender can see, which leaves out the bonus to feint. */
export function attackBonus(attacker: FighterState, attack: Attack): number {
  const bonuses = activeBonuses(attacker);
  const strike = bonuses.strike + extraProwess(attacker) - psionicPenalty(attacker);
  if (attack === 'strike' || attack === 'feint' || attack === 'attack-weapon') return strike;
  if (attack === 'power-blow') return strike + bonuses.powerBlow;
  return strike + (attack === 'head-shot' ? bonuses.headShot : bonuses[attack]);
}

export function defenceBonus(fighter: FighterState, defence: Defence): number {
  const { parry, dodge } = activeBonuses(fighter);
  const usual =
    (defence === 'dodge' || defence === 'leap-back' ? dodge : parry) + extraProwess(fighter);
  const kept = fighter.exposed || defence === 'riposte' ? Math.min(usual, 0) : usual;
  const open = fighter.exposed && usual <= 0 ? EXPOSED_PENALTY : 0;
  return kept - open - psionicPenalty(fighter);
}
