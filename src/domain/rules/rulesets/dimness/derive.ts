import type { JsonObject } from '../../../json/json-object.js';
import { dotsIn } from '../../sheets/traits.js';
import { safeUpTo, strengthOf } from './dark-quickening.js';
import { paceOf } from './health.js';
import type { DimnessOptions } from './options.js';
import { costOfRising } from './rating.js';
import { vitaeOf } from './spending.js';
import { MAX_DOTS, type DimnessSheet } from './sheet.js';
import { swordBonus } from './sword.js';
import { CREATION } from './tables.js';

/** D1: an immortal regains Willpower as if this many dots of Age younger. */
const WILLPOWER_AGE_RELIEF = 2;

export function derive(sheet: DimnessSheet, { options }: { options: DimnessOptions }): JsonObject {
  const { rating } = sheet.quickening;
  const age = dotsIn(sheet.backgrounds, 'age') ?? 0;
  const woken = rating > 0;
  return {
    enemies: age * CREATION.enemiesPerAgeDot,
    ageForWillpower: Math.max(0, age - WILLPOWER_AGE_RELIEF),
    nextLevelCost: woken && rating < MAX_DOTS ? costOfRising(rating) : null,
    darkQuickeningAbove: safeUpTo(strengthOf(sheet)),
    healing: woken ? { resting: paceOf(rating, true), active: paceOf(rating, false) } : null,
    bondedSword: swordBonus(sheet, options),
    vitae: vitaeOf(sheet),
  };
}
