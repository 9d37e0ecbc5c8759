import type { JsonObject } from '../../../json/json-object.js';
import { dotsIn } from '../../sheets/traits.js';
import { maxSafeStrength, willStrength } from './dark-quickening.js';
import { healingRate } from './health.js';
import type { DimnessOptions } from './options.js';
import { ratingCost } from './rating.js';
import { hasQuickening, MAX_DOTS, type DimnessSheet } from './sheet.js';
import { deriveVitae } from './spending.js';
import { swordBonus } from './sword.js';
import { CREATION } from './tables.js';
import { ageForWillpower, willpowerPerDay } from './time.js';

export function derive(sheet: DimnessSheet, { options }: { options: DimnessOptions }): JsonObject {
  const { rating } = sheet.quickening;
  const age = dotsIn(sheet.backgrounds, 'age') ?? 0;
  const woken = hasQuickening(sheet);
  return {
    enemies: age * CREATION.enemiesPerAgeDot,
    ageForWillpower: ageForWillpower(sheet),
    willpowerPerDay: willpowerPerDay(sheet),
    nextLevelCost: woken && rating < MAX_DOTS ? ratingCost(rating) : null,
    darkQuickeningAbove: maxSafeStrength(willStrength(sheet)),
    healing: woken
      ? { resting: healingRate(rating, true), active: healingRate(rating, false) }
      : null,
    bondedSword: swordBonus(sheet, options),
    vitae: deriveVitae(sheet),
  };
}
