import { BEGINNING, END, shiftYears, wholeYearsBetween, type Point } from './point.js';
import type { StoryDate } from './story-date.js';

/** An age in whole years. The two bounds are equal if it is certain. */
export interface AgeRange {
  readonly min: number;
  readonly max: number;
}

export type DateSpan = Pick<StoryDate, 'start' | 'end'>;

export const DAY = 1e6;

/** A mortal who would be older than this is presumed dead. */
const MORTAL_YEARS = 120;

/**
 * The age on `date` of someone born on `born`. Null if either is unknown or has an open end, or if
 * the date is wholly before the birth. Points count years astronomically, so 1 BC to AD 1 is one year.
 */
export function ageOn(born: DateSpan | null, date: DateSpan): AgeRange | null {
  if (!born || !isBounded(born) || !isBounded(date) || date.end < born.start) return null;
  return {
    min: Math.max(0, wholeYearsBetween(startOfDay(born.end), startOfDay(date.start))),
    max: wholeYearsBetween(startOfDay(born.start), startOfDay(date.end)),
  };
}

/** Whoever is born before the result is older than `MORTAL_YEARS` at `point`. */
export function earliestLivingBirth(point: Point): Point {
  return shiftYears(startOfDay(point), -(MORTAL_YEARS + 1)) + DAY;
}

/** Whoever is born by `point` is older than `MORTAL_YEARS` from the result on. */
export function endOfLongestLife(point: Point): Point {
  return shiftYears(startOfDay(point), MORTAL_YEARS + 1);
}

export function isBounded({ start, end }: DateSpan): boolean {
  return start > BEGINNING && end < END;
}

/** A birthday counts from midnight, whatever the hour of the birth. */
export function startOfDay(point: Point): Point {
  return Math.floor(point / DAY) * DAY;
}
