import { toDateView } from '../../core/api/fields/date.js';
import { daysInMonth, toMoment } from '../../domain/dates/calendar.js';
import { formatDay } from '../../domain/dates/format-edtf.js';
import { BEGINNING, END, shiftYears, type Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { STRETCH_YEARS } from '../../domain/timeline/deed.js';
import type { DateReading } from './date.dto.js';

export function toDateReading(date: StoryDate): DateReading {
  const stretch = date.approximate ? STRETCH_YEARS : 0;
  return {
    ...toDateView(date),
    earliest: toDay(shiftYears(date.start, -stretch)),
    latest: toDay(shiftYears(date.end, stretch)),
  };
}

function toDay(point: Point): string | null {
  if (point === BEGINNING || point === END) return null;
  const moment = toMoment(point);
  // A shift by years can leave a 29 February in a common year.
  return formatDay({
    ...moment,
    day: Math.min(moment.day, daysInMonth(moment.year, moment.month)),
  });
}
