import { definersFor } from '../../action.js';
import type { WithSheet } from '../../actor.js';
import type { Scene } from '../../scene.js';
import type { PalladiumOptions } from './options.js';
import type { PalladiumSheet } from './sheet.js';

export type PalladiumScene = Scene<PalladiumSheet, PalladiumOptions>;
export type Character = WithSheet<PalladiumSheet>;

export const { action, question } = definersFor<PalladiumSheet, PalladiumOptions>();

const METERS_PER_FOOT = 0.3048;

/** Exact, since a foot has four decimal places. */
export function metersIn(feet: number): number {
  return Number((feet * METERS_PER_FOOT).toFixed(4));
}
