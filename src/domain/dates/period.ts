import { daysInMonth, LAST_SECOND, type Moment, stepSecond } from './calendar.js';

/** One year, month, day or time, held as its first moment. An interval's ends are always units. */
export interface Unit extends Moment {
  readonly kind: 'year' | 'month' | 'day' | 'time';
}

/** A decade or a century. */
export interface Years {
  readonly kind: 'years';
  readonly first: number;
  readonly last: number;
}

export interface Season {
  readonly kind: 'season';
  readonly year: number;
  /** An index into SEASONS. */
  readonly season: number;
}

export type Period = Unit | Years | Season;

/** A time that the EDTF date format can write only as a start and an end, like the late 4th century. */
export interface Span {
  readonly kind: 'span';
  readonly first: Unit;
  readonly last: Unit;
}

export type Side = 'first' | 'last';

export const SEASONS: readonly string[] = ['spring', 'summer', 'autumn', 'winter'];

/** EDTF writes a season as a month, from this number up. */
export const SPRING_CODE = 21;

/** EDTF gives no month or day to a year beyond this. */
export const MAX_SHORT_YEAR = 9999;

export function unit(kind: Unit['kind'], year: number, month = 1, day = 1, time = 0): Unit {
  return { kind, year, month, day, time };
}

export function yearSpan(first: number, last: number): Span {
  return { kind: 'span', first: unit('year', first), last: unit('year', last) };
}

/** The unit of that kind which holds the moment. */
export function unitAt(kind: Unit['kind'], { year, month, day, time }: Moment): Unit {
  if (kind === 'year') return unit(kind, year);
  if (kind === 'month') return unit(kind, year, month);
  return unit(kind, year, month, day, kind === 'time' ? time : 0);
}

export function lastMoment({ kind, year, month, day, time }: Unit): Moment {
  if (kind === 'year') return { year, month: 12, day: 31, time: LAST_SECOND };
  if (kind === 'month') return { year, month, day: daysInMonth(year, month), time: LAST_SECOND };
  if (kind === 'day') return { year, month, day, time: LAST_SECOND };
  // EDTF must write 21:30 as 21:30:00, so that second has to mean the whole minute.
  return { year, month, day, time: time % 100 === 0 ? time + 59 : time };
}

/** The first or last unit of a period. */
export function edgeUnit(period: Period | Span, side: Side): Unit {
  if (period.kind === 'span') return period[side];
  if (period.kind === 'years') return unit('year', period[side]);
  if (period.kind !== 'season') return period;
  // Northern seasons in whole months: spring starts in March, and winter runs into the next year.
  const month = 3 + period.season * 3 + (side === 'last' ? 2 : 0);
  return month > 12
    ? unit('month', period.year + 1, month - 12)
    : unit('month', period.year, month);
}

export function unitBefore(next: Unit): Unit {
  return unitAt(next.kind, stepSecond(next, -1));
}

export function unitAfter(previous: Unit): Unit {
  return unitAt(previous.kind, stepSecond(lastMoment(previous), 1));
}
