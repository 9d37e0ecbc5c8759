import type { BasicBonus } from '../tables/combat.js';
import type { Bonuses, Form, Weapon } from './combat-stats.js';

/** A melee is 15 seconds. */
export const MELEES_A_MINUTE = 4;
const PENALTIES = { assault: 3, pain: 6 } as const;
/** What a power blow costs the defence of one who has no bonus to lose. */
export const EXPOSED = 2;

/** The powers that last, or that have to wait before another use. */
export type Timed =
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

/** One fighter's part of a bout. */
export interface Duellist {
  readonly form: Form;
  /** The index in the bout's fighters. */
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
  /** After a power blow, until the next attack comes. */
  exposed: boolean;
  stunned: boolean;
  /** For each power, the melees until it can be used again. Null until one is used. */
  timers: Partial<Record<Timed, number>> | null;
  /** What powers give for this melee. */
  extraDice: number;
  extraWeaponSdc: number;
  extraSdc: number;
  /** Melees left of a foe's Mental Assault and Induce Pain. */
  assaulted: number;
  pained: number;
  /** The points in Heal Self, and the melees' worth of healing towards the next period. */
  halvings: number;
  mending: number;
  madeWhole: boolean;
  scarred: boolean;
}

export function duellistOf(form: Form, seat: number): Duellist {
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

export function stands({ hitPoints }: Duellist): boolean {
  return hitPoints > 0;
}

export function isArmed({ weapon, disarmed }: Duellist): boolean {
  return weapon >= 0 && !disarmed;
}

export function weaponOf(fighter: Duellist): Weapon {
  const { weapons, bareHands } = fighter.form;
  return (isArmed(fighter) && weapons[fighter.weapon]) || bareHands;
}

/** The index of a whole weapon other than the one in use, or -1. */
export function spareOf({ weaponSdc, weapon }: Duellist): number {
  return weaponSdc.findIndex((sdc, index) => sdc > 0 && index !== weapon);
}

export function isRunning({ timers }: Duellist, power: Timed): boolean {
  return timers !== null && (timers[power] ?? 0) > 0;
}

export function bonusesOf(fighter: Duellist): Bonuses {
  return isArmed(fighter) ? fighter.form.armed : fighter.form.unarmed;
}

/** It counts even against a roll that has no bonuses. */
export function penaltyOf({ assaulted, pained }: Duellist): number {
  return (assaulted > 0 ? PENALTIES.assault : 0) + (pained > 0 ? PENALTIES.pain : 0);
}

function prowessOf(fighter: Duellist): number {
  return isRunning(fighter, 'extraordinary-prowess') ? fighter.form.prowessGain : 0;
}

export function strengthOf(fighter: Duellist): number {
  return isRunning(fighter, 'extraordinary-strength') ? fighter.form.strengthGain : 0;
}

export function strikeBonus(fighter: Duellist): number {
  return bonusesOf(fighter).strike + prowessOf(fighter) - penaltyOf(fighter);
}

export function defenceBonus(
  fighter: Duellist,
  defence: Extract<BasicBonus, 'parry' | 'dodge'> | 'riposte',
): number {
  const { parry, dodge } = bonusesOf(fighter);
  const usual = (defence === 'dodge' ? dodge : parry) + prowessOf(fighter);
  const kept = fighter.exposed || defence === 'riposte' ? Math.min(usual, 0) : usual;
  const open = fighter.exposed && usual <= 0 ? EXPOSED : 0;
  return kept - open - penaltyOf(fighter);
}
