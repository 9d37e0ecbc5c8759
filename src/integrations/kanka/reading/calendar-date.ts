import { isEqual } from 'es-toolkit';
import { DateError } from '../../../domain/dates/date-error.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { KankaEntity, Privacy, Reminder } from './parse-entity.js';

/** A date as Kanka has it. `date` is undefined if the words are no date of the common calendar. */
export interface KankaDate extends Privacy {
  readonly words: string;
  readonly date: StoryDate | undefined;
}

const COMMON_MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const COMMON_ERA = /^(a\.? ?d\.?|c\.? ?e\.?)?$/i;

/** Reads the free text in which an event or a journal states its date. */
export function readTypedDate(words: string): KankaDate {
  return { words, date: parseIfDate(words), isPrivate: false };
}

export function readReminder(reminder: Reminder, calendar: KankaEntity | undefined): KankaDate {
  const { day, month, year } = reminder;
  const { months = [], era = '', hasYearZero = true } = calendar?.calendar ?? {};
  const monthName = months[Number(month) - 1]?.name || `of month ${month},`;
  const lengths = months.map(({ length }) => length);
  const isCommon = isEqual(lengths, COMMON_MONTHS) && COMMON_ERA.test(era);
  return {
    words: `${day} ${monthName} ${year} ${era}`.trim(),
    date: isCommon ? parseIfDate(toEdtf(reminder, hasYearZero)) : undefined,
    isPrivate: reminder.isPrivate || calendar?.isPrivate === true,
  };
}

function toEdtf({ year, month, day }: Reminder, hasYearZero: boolean): string {
  const given = Number.parseInt(year, 10);
  const counted = given < 0 && !hasYearZero ? given + 1 : given;
  const digits = String(Math.abs(counted)).padStart(4, '0');
  return `${counted < 0 ? '-' : ''}${digits}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function parseIfDate(text: string): StoryDate | undefined {
  try {
    return parseDate(text);
  } catch (error) {
    if (error instanceof DateError) return undefined;
    throw error;
  }
}
