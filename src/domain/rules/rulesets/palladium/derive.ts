import { sum } from 'es-toolkit/math';
import type { JsonObject } from '../../../json/json-object.js';
import type { Creation } from '../../sheets/sheet-rules.js';
import { damageThreshold, isDown } from './health.js';
import type { PalladiumOptions } from './options.js';
import { bonusForAge } from './picks.js';
import type { PalladiumSheet } from './sheet.js';
import { EXPERIENCE } from './tables/skills.js';

export function derive(
  sheet: PalladiumSheet,
  { age, options }: Omit<Creation<PalladiumOptions>, 'game'>,
): JsonObject {
  return {
    damageThreshold: damageThreshold(sheet),
    down: isDown(sheet),
    senseFeet: sheet.quickening.permanent,
    nextLevelAt: EXPERIENCE[sheet.level] ?? null,
    totalWealth: sum(Object.values(sheet.wealth)),
    ageBonus: age === null ? null : bonusForAge(age, options.skills),
  };
}
