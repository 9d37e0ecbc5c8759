/**
 * A moment written as the decimal YYYYMMDDhhmmss: the astronomical year times 1e10, plus a part
 * that is always positive. Points therefore order as numbers. Proleptic Gregorian, no time zone.
 */
export type Point = number;

export const YEAR = 1e10;

/** Before every date. */
export const BEGINNING = -4e15;

/** After every date. */
export const END = 4e15;

/** The anniversaries of `from` reached by `to`; negative when `to` is the earlier. */
export function wholeYearsBetween(from: Point, to: Point): number {
  // Adding 0 turns -0 into 0.
  return Math.trunc((to - from) / YEAR) + 0;
}

/** The result orders correctly, but may be a 29 February in a common year. */
export function shiftYears(point: Point, years: number): Point {
  return point === BEGINNING || point === END ? point : point + years * YEAR;
}
