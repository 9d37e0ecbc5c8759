import { sumBy } from 'es-toolkit/math';
import { keysOf } from '../../../objects.js';
import { prowessBonus } from './combat.js';
import { damageByPace } from './health.js';
import { findOngoing } from './ongoing.js';
import { findBonus, type Attribute, type PalladiumSheet } from './sheet.js';
import { LIMB_PENALTIES } from './tables/health.js';
import { AFFLICTIONS, ATTRIBUTE_POWERS } from './tables/ongoing.js';
import { SAVES } from './tables/saves.js';

const SIDES = ['left', 'right'] as const;

/** P6: powers turn on their user until the damage of a Backfire has healed. */
export function isBackfiring(sheet: PalladiumSheet): boolean {
  const { sdc, hitPoints } = damageByPace(sheet).lingering;
  return sdc + hitPoints > 0;
}

/** How many arms and legs are out of use. One without its hand or foot counts as lost. */
export function countLostLimbs({ wounds }: PalladiumSheet): { arms: number; legs: number } {
  const count = (whole: 'arm' | 'leg', end: 'hand' | 'foot'): number =>
    SIDES.filter((side) =>
      wounds.lostLimbs.some((limb) => limb === `${side}-${whole}` || limb === `${side}-${end}`),
    ).length;
  return { arms: count('arm', 'hand'), legs: count('leg', 'foot') };
}

export function limbPenalty(sheet: PalladiumSheet, roll: 'strike' | 'parry' | 'dodge'): number {
  const { arms, legs } = countLostLimbs(sheet);
  return arms * LIMB_PENALTIES.arm[roll] + legs * LIMB_PENALTIES.leg[roll];
}

/** An attribute as powers and lost legs leave it. */
export function currentAttribute(sheet: PalladiumSheet, attribute: Attribute): number {
  const boost = Object.entries(ATTRIBUTE_POWERS).find(([key]) => key === attribute)?.[1];
  const gain = boost && findOngoing(sheet, boost.power) ? boost.gain : 0;
  const value = sheet.attributes[attribute] + (isBackfiring(sheet) ? -gain : gain);
  const share = attribute === 'spd' ? 1 - countLostLimbs(sheet).legs / SIDES.length : 1;
  return Math.max(1, Math.floor(value * share));
}

/** The host system gives M.E. and P.E. the same steps for saves as P.P. for combat. */
export function saveBonus(sheet: PalladiumSheet, against: keyof typeof SAVES): number {
  const { attribute } = SAVES[against];
  const natural = attribute ? prowessBonus(currentAttribute(sheet, attribute)) : 0;
  return natural + findBonus(sheet, `save vs ${against}`);
}

export function skillPenalty(sheet: PalladiumSheet): number {
  return sumBy(keysOf(AFFLICTIONS), (affliction) =>
    findOngoing(sheet, affliction) ? AFFLICTIONS[affliction].skillPercent : 0,
  );
}
