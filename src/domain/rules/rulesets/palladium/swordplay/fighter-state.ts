import { fromKeys, keysOf } from '../../../../objects.js';
import type { Damage } from '../health.js';
import { countLost, isHandless } from '../limbs.js';
import { findOngoing, secondsLeft } from '../ongoing.js';
import type { Limb } from '../tables/health.js';
import { AFFLICTIONS, MELEE_SECONDS, type OngoingEffect } from '../tables/ongoing.js';
import type { PsionicPower } from '../tables/powers.js';
import { FISTS, type CombatStats, type Weapon } from './combat-stats.js';

/** The powers whose effect on a sheet goes on in a duel, under the same name. */
const LASTING_BOOSTS = [
  'empower-weapon',
  'harden-weapon',
  'extraordinary-strength',
  'extraordinary-prowess',
  'extraordinary-endurance',
  'speed-of-the-stag',
  'limited-invulnerability',
] as const;

/** The powers that have a duration, or a wait before the next use. */
export type TimedPower = (typeof LASTING_BOOSTS)[number] | 'heal-self' | PsionicPower;

/** What changes about a fighter during a bout. The keys are stored, so later ones are optional. */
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
  /** The bonuses from powers, while their timers run. */
  extraDice: number;
  extraWeaponSdc: number;
  extraSdc: number;
  /** Melees left of a foe's Mental Assault and Induce Pain. */
  assaulted: number;
  pained: number;
  /** Melees left of the nausea from seeing a Quickening. */
  shaken?: number;
  /** The points in Heal Self, and the melees of healing so far. */
  halvings: number;
  mending: number;
  /** How much of the form's slow wounds has healed. */
  slowHealed?: Damage;
  /** True once Greater Healing has closed every wound, the slow ones included. */
  madeWhole: boolean;
  scarred: boolean;
  /** The form's, less any that have regrown. */
  lostLimbs?: readonly Limb[];
}

export function createFighter(form: CombatStats, seat: number): FighterState {
  const fighter: FighterState = {
    form,
    seat,
    hitPoints: form.opening.hitPoints,
    sdc: form.opening.sdc,
    permanent: form.quickening.permanent,
    current: form.quickening.current,
    attacks: 0,
    owed: 0,
    weapon: hasHand(form) ? form.weapons.findIndex(({ sdc }) => sdc > 0) : -1,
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
    shaken: 0,
    halvings: 0,
    mending: 0,
    madeWhole: false,
    scarred: false,
    lostLimbs: form.lostLimbs,
  };
  if (form.ongoing) resumeEffects(fighter);
  return fighter;
}

/** Takes up the powers, waits and penalties that were running on the sheet. */
function resumeEffects(fighter: FighterState): void {
  const { form } = fighter;
  const meleesOf = (effect: OngoingEffect): number =>
    Math.ceil(secondsLeft(form, effect) / MELEE_SECONDS);
  const pointsOf = (effect: OngoingEffect): number => findOngoing(form, effect)?.points ?? 0;
  fighter.timers = {
    ...fromKeys(LASTING_BOOSTS, meleesOf),
    'mental-assault': meleesOf('mental-assault-wait'),
    'induce-pain': meleesOf('induce-pain-wait'),
  };
  fighter.extraDice = pointsOf('empower-weapon');
  fighter.extraWeaponSdc = pointsOf('harden-weapon');
  fighter.extraSdc = pointsOf('extraordinary-endurance');
  for (const affliction of keysOf(AFFLICTIONS)) {
    fighter[affliction] = meleesOf(affliction);
    if (fighter[affliction] > 0) fighter.owed += AFFLICTIONS[affliction].attacks;
  }
}

export function hasHand({ lostLimbs }: Pick<FighterState, 'lostLimbs'>): boolean {
  return !lostLimbs || !isHandless(lostLimbs);
}

export function isLame({ lostLimbs }: FighterState): boolean {
  return !!lostLimbs && countLost(lostLimbs, 'leg') > 0;
}

export function isUp({ hitPoints }: FighterState): boolean {
  return hitPoints > 0;
}

export function isArmed({ weapon, disarmed }: FighterState): boolean {
  return weapon >= 0 && !disarmed;
}

export function heldWeapon(fighter: FighterState): Weapon {
  const { weapons, bareHands } = fighter.form;
  return (isArmed(fighter) && weapons[fighter.weapon]) || (isLame(fighter) ? FISTS : bareHands);
}

/** The index of an unbroken weapon other than the one in use, or -1. */
export function findSpare(fighter: FighterState): number {
  if (!hasHand(fighter)) return -1;
  return fighter.weaponSdc.findIndex((sdc, index) => sdc > 0 && index !== fighter.weapon);
}

export function isActive({ timers }: FighterState, power: TimedPower): boolean {
  return timers !== null && (timers[power] ?? 0) > 0;
}

export function isBoosted(fighter: FighterState): boolean {
  return fighter.timers !== null && LASTING_BOOSTS.some((boost) => isActive(fighter, boost));
}
