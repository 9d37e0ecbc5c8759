import { sumBy } from 'es-toolkit/math';
import { keysOf } from '../../../objects.js';
import { prowessBonus } from './combat.js';
import { damageByPace } from './health.js';
import { countLost } from './limbs.js';
import { findOngoing } from './ongoing.js';
import { findBonus, type Attribute, type PalladiumSheet } from './sheet.js';
import { AFFLICTIONS, ATTRIBUTE_POWERS } from './tables/ongoing.js';
import { SAVES } from './tables/saves.js';

/** P6: powers turn on their user until the damage of a Backfire has healed. */
export function isBackfiring(sheet: PalladiumSheet): boolean {
  const { sdc, hitPoints } = damageByPace(sheet).lingering;
  return sdc + hitPoints > 0;
}

/** An attribute as powers and lost legs leave it. */
export function currentAttribute(sheet: PalladiumSheet, attribute: Attribute): number {
  const boost = Object.entries(ATTRIBUTE_POWERS).find(([key]) => key === attribute)?.[1];
  const gain = boost && findOngoing(sheet, boost.power) ? boost.gain : 0;
  const value = sheet.attributes[attribute] + (isBackfiring(sheet) ? -gain : gain);
  const share = attribute === 'spd' ? 1 - countLost(sheet.wounds.lostLimbs, 'leg') / 2 : 1;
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
