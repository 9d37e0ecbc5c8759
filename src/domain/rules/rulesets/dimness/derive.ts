import type { JsonObject } from '../../../json/json-object.js';
import { dotsIn } from '../../sheets/traits.js';
import { maxSafeStrength, willStrength } from './dark-quickening.js';
import { healingRate } from './health.js';
import type { DimnessOptions } from './options.js';
import { ratingCost } from './rating.js';
import { MAX_DOTS, type DimnessSheet } from './sheet.js';
import { deriveVitae } from './spending.js';
import { swordBonus } from './sword.js';
import { CREATION } from './tables.js';

/** D1: an immortal regains Willpower as if Age were this many dots lower. */
const WILLPOWER_AGE_RELIEF = 2;

export function derive(sheet: DimnessSheet, { options }: { options: DimnessOptions }): JsonObject {
  const { rating } = sheet.quickening;
  const age = dotsIn(sheet.backgrounds, 'age') ?? 0;
  const woken = rating > 0;
  return {
    enemies: age * CREATION.enemiesPerAgeDot,
    ageForWillpower: Math.max(0, age - WILLPOWER_AGE_RELIEF),
    nextLevelCost: woken && rating < MAX_DOTS ? ratingCost(rating) : null,
    darkQuickeningAbove: maxSafeStrength(willStrength(sheet)),
    healing: woken
      ? { resting: healingRate(rating, true), active: healingRate(rating, false) }
      : null,
    bondedSword: swordBonus(sheet, options),
    vitae: deriveVitae(sheet),
  };
}
