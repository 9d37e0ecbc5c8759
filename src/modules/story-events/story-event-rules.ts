import type { Violation } from '../../core/records/violation.js';
import { checkPeriod } from '../../core/records/period.js';
import type { DateSpan } from '../../domain/dates/age.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import type { StoryEventRecord } from './story-event.record.js';

type Dates = Pick<StoryEventRecord, 'date' | 'until'>;

/** The only rule about a story event's dates. Any other misfit is a continuity problem. */
export function checkDates({ date, until }: Dates): Violation | undefined {
  return checkPeriod({ from: date, to: until });
}

/** The time that the event may cover. If one of its two dates is unknown, only the other counts. */
export function spanOf({ date, until }: Dates): DateSpan {
  if (!until || until.value === UNKNOWN_DATE.value) return date;
  if (date.value === UNKNOWN_DATE.value) return until;
  return { start: date.start, end: until.end };
}
