import type { JsonObject } from '../../sheets/merge-patch.js';
import { mindOf } from './memory.js';
import { MAX_DOTS, PHYSICAL, type QuickenedSheet } from './sheet.js';

export function derive(sheet: QuickenedSheet): JsonObject {
  const { state, derangements } = mindOf(sheet);
  const physical = PHYSICAL.map((name): [string, number] => [
    name,
    Math.min(sheet.attributes[name] + sheet.thisScene.boosts[name], MAX_DOTS),
  ]);
  return {
    mind: state,
    derangements: derangements ?? 'all',
    // Q4's flag is derived so that no adjustment of Memory can leave it stale.
    fading: sheet.memory === 0,
    physical: Object.fromEntries(physical),
  };
}
