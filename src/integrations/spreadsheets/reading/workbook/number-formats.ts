import { MONTHS } from '../../../../domain/dates/calendar.js';
import { CellError } from '../grid.js';

/**
 * A format that changes what a number means: a date shown to the day, month or year, or a year
 * that has "BC" after it, always or when it is negative.
 */
export type NumberFormat = 'day' | 'month' | 'year' | 'bc' | 'negative-bc';

/** The ids of the built-in date and time formats, those of East Asian and Thai editions included. */
const DATE_IDS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
const MONTH_AND_YEAR_ID = 17;
/** Excel's own limit on a format's code. */
const CODE_LENGTH = 255;
/** Quoted, escaped and padding characters, colours, locales, and the word for no format. */
const NOT_A_DATE_PART = /"[^"]*"|[\\_*].|\[[^\]]*\]|general/gi;
const BC = /\bB\.?C/i;

const DAY_MS = 86_400_000;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
/** Excel counts a 29 February 1900, as this day, so the days before it are numbered one lower. */
const FALSE_LEAP_DAY = 60;
/** Up to this, the number of a day may be a year that was typed into a cell formatted as a date. */
const LAST_LIKELY_YEAR = 2200;

export function builtInFormat(id: number): NumberFormat | undefined {
  if (id === MONTH_AND_YEAR_ID) return 'month';
  return DATE_IDS.some(([first, last]) => id >= first && id <= last) ? 'day' : undefined;
}

export function parseNumberFormat(code: string): NumberFormat | undefined {
  const short = code.slice(0, CODE_LENGTH);
  const [parts = ''] = short.replace(NOT_A_DATE_PART, '').toLowerCase().split(';');
  if (/[dhs]/.test(parts)) return 'day';
  if (parts.includes('m')) return 'month';
  if (parts.includes('y')) return 'year';
  const [positive = '', negative = ''] = short.replaceAll('\\', '').split(';');
  if (BC.test(positive)) return 'bc';
  return BC.test(negative) ? 'negative-bc' : undefined;
}

/** Gives the text that a number stands for in its format, or the error if that is in doubt. */
export function formatNumber(
  value: number,
  format: NumberFormat | undefined,
  countsFrom1904: boolean,
): string | CellError {
  // A spreadsheet keeps 15 digits. Any further digits are floating-point noise.
  const number = Number(value.toPrecision(15));
  if (format === 'bc' || (format === 'negative-bc' && number < 0)) return `${Math.abs(number)} BC`;
  if (!format || format === 'negative-bc') return String(number);
  const text = formatDate(value, format, countsFrom1904);
  if (!Number.isInteger(value) || value === 0 || Math.abs(value) > LAST_LIKELY_YEAR) return text;
  const year = value < 0 ? `${-value} BC` : value;
  return new CellError(
    `The cell is formatted as a date, and could be the year ${year} or ${text}. Format it as text, and type the one that you mean.`,
  );
}

function formatDate(days: number, shows: NumberFormat, countsFrom1904: boolean): string {
  const isEarly = !countsFrom1904 && days >= 1 && days < FALSE_LEAP_DAY;
  const time = DAY_ZERO[countsFrom1904 ? 1904 : 1900] + (isEarly ? days + 1 : days) * DAY_MS;
  const date = new Date(Math.round(time / 1000) * 1000);
  if (Number.isNaN(date.getTime())) return '#NUM!';
  const [day = '', clock = ''] = date.toISOString().slice(0, -'.000Z'.length).split('T');
  // A time without a date is stored as a part of day zero.
  if (days >= 0 && days < 1) return clock;
  const year = day.slice(0, -'-01-01'.length);
  if (shows === 'year') return year;
  // The month has its name, since 1901-05 could be a span of years.
  if (shows === 'month') return `${MONTHS[date.getUTCMonth()]} ${year}`;
  return clock === '00:00:00' ? day : `${day}T${clock}`;
}
