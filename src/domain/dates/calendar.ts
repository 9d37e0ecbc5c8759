import { type Point, YEAR } from './point.js';

/** The fields of a `Point`. The year is astronomical: 0 is 1 BC. */
export interface Moment {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** The decimal hhmmss. */
  readonly time: number;
}

export const LAST_SECOND = 235959;

export const MONTHS: readonly string[] =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

export function daysInMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31;
}

export function toPoint({ year, month, day, time }: Moment): Point {
  return year * YEAR + month * 1e8 + day * 1e6 + time;
}

export function toMoment(point: Point): Moment {
  const year = Math.floor(point / YEAR);
  const rest = point - year * YEAR;
  return {
    year,
    month: Math.floor(rest / 1e8),
    day: Math.floor(rest / 1e6) % 100,
    time: rest % 1e6,
  };
}

export function splitTime(time: number): [hour: number, minute: number, second: number] {
  return [Math.floor(time / 1e4), Math.floor(time / 100) % 100, time % 100];
}

export function toTime(hour: number, minute: number, second: number): number {
  return hour * 1e4 + minute * 100 + second;
}

/** The previous or next second. `Date` cannot be used, as it stops short of the year 300,000. */
export function stepSecond({ year, month, day, time }: Moment, by: 1 | -1): Moment {
  if (time !== (by > 0 ? LAST_SECOND : 0)) {
    const [hour, minute, second] = splitTime(time);
    const total = hour * 3600 + minute * 60 + second + by;
    const stepped = toTime(Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60);
    return { year, month, day, time: stepped };
  }
  if (by > 0) {
    if (day < daysInMonth(year, month)) return { year, month, day: day + 1, time: 0 };
    if (month < 12) return { year, month: month + 1, day: 1, time: 0 };
    return { year: year + 1, month: 1, day: 1, time: 0 };
  }
  if (day > 1) return { year, month, day: day - 1, time: LAST_SECOND };
  if (month === 1) return { year: year - 1, month: 12, day: 31, time: LAST_SECOND };
  return { year, month: month - 1, day: daysInMonth(year, month - 1), time: LAST_SECOND };
}
