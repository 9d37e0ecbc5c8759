import { daysInMonth, LAST_SECOND, type Moment, momentOf, pointOf } from './calendar.js';
import { lastMoment, MAX_SHORT_YEAR, unitAt } from './period.js';
import { BEGINNING, END, type Point } from './point.js';
import { certain, endsOf, isDoubted, type Reading } from './parsed-date.js';
import { writeLabel } from './format-label.js';
import { writeValue } from './format-edtf.js';

/** A date in the story: a span of time. Plain JSON. */
export interface StoryDate {
  /** EDTF. */
  readonly value: string;
  readonly label: string;
  readonly approximate: boolean;
  /** Inclusive, and not stretched for an approximate date. So is `end`. */
  readonly start: Point;
  readonly end: Point;
}

export const UNKNOWN_DATE: StoryDate = Object.freeze(dateOf({}));

export function dateOf(reading: Reading): StoryDate {
  const { from, to } = endsOf(reading);
  return {
    value: writeValue(reading),
    label: writeLabel(reading),
    approximate: [from, to].some((end) => end !== undefined && isDoubted(end)),
    start: from ? pointAt(from.period) : BEGINNING,
    end: to ? pointAt(lastMoment(to.period)) : END,
  };
}

/** The date to show for the point where a deed was placed. */
export function dateAt(point: Point): StoryDate {
  if (point <= BEGINNING || point >= END) return UNKNOWN_DATE;
  const moment = momentOf(point);
  // A shift by years can leave a 29 February in a common year.
  const day = Math.min(moment.day, daysInMonth(moment.year, moment.month));
  return dateShowing({ ...moment, day });
}

/** That instant's day in UTC. */
export function dayOf(instant: Date): StoryDate {
  return dateShowing({
    year: instant.getUTCFullYear(),
    month: instant.getUTCMonth() + 1,
    day: instant.getUTCDate(),
    time: 0,
  });
}

function dateShowing(moment: Moment): StoryDate {
  if (Math.abs(moment.year) > MAX_SHORT_YEAR) return dateOf(certain(unitAt('year', moment)));
  // The two ends of a day are where spans start and stop, not times that anyone gave.
  const hasTime = moment.time !== 0 && moment.time !== LAST_SECOND;
  return dateOf(certain(unitAt(hasTime ? 'time' : 'day', moment)));
}

function pointAt({ year, month, day, time }: Moment): Point {
  return pointOf(year, month, day, time);
}
