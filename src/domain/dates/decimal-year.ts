import { daysInMonth, toMoment } from './calendar.js';
import { BEGINNING, END, type Point } from './point.js';
import { knownPoint, type StoryDate } from './story-date.js';

/** Four decimals tell days apart. */
const PRECISION = 1e4;

/**
 * The middle of a date as an astronomical year with a fraction: 1985 gives 1985.5. A date that is
 * open at one end gives its other end, and an unknown date null.
 */
export function decimalYearOf(date: StoryDate): number | null {
  const known = knownPoint(date);
  if (known === null) return null;
  const [start, end] =
    date.start === BEGINNING || date.end === END ? [known, known] : [date.start, date.end];
  return Math.round(((middleOfDay(start) + middleOfDay(end)) / 2) * PRECISION) / PRECISION;
}

function middleOfDay(point: Point): number {
  const { year, month, day } = toMoment(point);
  let days = day - 0.5;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(year, earlier);
  return year + days / (daysInMonth(year, 2) === 29 ? 366 : 365);
}
