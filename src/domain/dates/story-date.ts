import { daysInMonth, LAST_SECOND, type Moment, toMoment, toPoint } from './calendar.js';
import { formatEdtf } from './format-edtf.js';
import { formatLabel } from './format-label.js';
import { exactTerm, toInterval, isApproximate, type ParsedDate } from './parsed-date.js';
import { lastMoment, MAX_SHORT_YEAR, unitAt } from './period.js';
import { BEGINNING, END, type Point } from './point.js';

/** A date in the story: a span of time. Plain JSON. */
export interface StoryDate {
  /** EDTF. */
  readonly value: string;
  readonly label: string;
  readonly approximate: boolean;
  /** `start` and `end` are inclusive, and are not widened for an approximate date. */
  readonly start: Point;
  readonly end: Point;
}

export const UNKNOWN_DATE: StoryDate = Object.freeze(toStoryDate({}));

export function toStoryDate(parsed: ParsedDate): StoryDate {
  const { from, to } = toInterval(parsed);
  return {
    value: formatEdtf(parsed),
    label: formatLabel(parsed),
    approximate: [from, to].some((end) => end !== undefined && isApproximate(end)),
    start: from ? toPoint(from.period) : BEGINNING,
    end: to ? toPoint(lastMoment(to.period)) : END,
  };
}

/** The date to show for the point where a deed was placed. */
export function dateAt(point: Point): StoryDate {
  if (point <= BEGINNING || point >= END) return UNKNOWN_DATE;
  const moment = toMoment(point);
  // A shift by years can leave a 29 February in a common year.
  const day = Math.min(moment.day, daysInMonth(moment.year, moment.month));
  return dateAtMoment({ ...moment, day });
}

/** The date's start or, for a date such as "before 1600", its end. */
export function knownPoint(date: StoryDate | null): Point | null {
  return [date?.start, date?.end].find((point) => point !== BEGINNING && point !== END) ?? null;
}

/** The day of `instant`, in UTC. */
export function utcDayOf(instant: Date): StoryDate {
  return dateAtMoment({
    year: instant.getUTCFullYear(),
    month: instant.getUTCMonth() + 1,
    day: instant.getUTCDate(),
    time: 0,
  });
}

function dateAtMoment(moment: Moment): StoryDate {
  if (Math.abs(moment.year) > MAX_SHORT_YEAR) return toStoryDate(exactTerm(unitAt('year', moment)));
  // A day's first and last second are the bounds of a span, not times that a user gave.
  const hasTime = moment.time !== 0 && moment.time !== LAST_SECOND;
  return toStoryDate(exactTerm(unitAt(hasTime ? 'time' : 'day', moment)));
}
