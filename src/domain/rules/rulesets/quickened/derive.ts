import type { JsonObject } from '../../../json/json-object.js';
import { fromKeys } from '../../../objects.js';
import { findMentalState } from './memory.js';
import { boostedRating, PHYSICAL, type QuickenedSheet } from './sheet.js';

export function derive(sheet: QuickenedSheet): JsonObject {
  const { state, derangements } = findMentalState(sheet);
  return {
    mind: state,
    derangements: derangements ?? 'all',
    // Q4's flag is derived so that no adjustment of Memory can leave it stale.
    fading: sheet.memory === 0,
    physical: fromKeys(PHYSICAL, (name) => boostedRating(sheet, name)),
  };
}
