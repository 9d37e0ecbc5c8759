import { clamp } from 'es-toolkit/math';
import { z } from 'zod';
import { BEGINNING, wholeYearsBetween } from '../../dates/point.js';
import type { Actor } from '../actor.js';
import type { Scene } from '../ruleset.js';

/** Converts years to days, for whatever heals or recovers daily. */
export const DAYS_A_YEAR = 365;

export const MAX_YEARS_AT_ONCE = 20_000;

/** The `years` of an `age` action. */
export const yearsField = z
  .int()
  .min(1)
  .max(MAX_YEARS_AT_ONCE)
  .optional()
  .describe("How many years pass. If left out, all that are not yet counted by the action's date.");

/** Years since the sheet's date, before and after. */
export interface Aged {
  readonly from: number;
  readonly to: number;
}

/** C10: later decades and centuries count from the sheet's date, and each is counted once. */
export function passYears(
  scene: Pick<Scene, 'point' | 'demand'>,
  actor: Actor,
  years?: number,
): Aged {
  const { agesFrom, yearsAged: from } = actor;
  const known = agesFrom !== null && scene.point !== BEGINNING;
  const passing = years ?? (known ? wholeYearsBetween(agesFrom, scene.point) - from : 0);
  const at = { rule: 'C10', field: 'years' };
  scene.demand(
    passing > 0,
    at,
    "No whole year has passed since the sheet's date or the last ageing: state the years, or a later date.",
  );
  const tooMany = `At most ${MAX_YEARS_AT_ONCE} years can pass at once.`;
  scene.demand(passing <= MAX_YEARS_AT_ONCE, at, tooMany);
  actor.yearsAged = from + clamp(passing, 0, MAX_YEARS_AT_ONCE);
  return { from, to: actor.yearsAged };
}

/** The numbers of the periods of this length that were completed: 1 is the first since the sheet's date. */
export function periodsIn({ from, to }: Aged, length: number): number[] {
  const done = Math.floor(from / length);
  return Array.from({ length: Math.floor(to / length) - done }, (_, index) => done + index + 1);
}
