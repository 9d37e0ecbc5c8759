import { splitTime, type Moment } from './calendar.js';
import type { ParsedDate, Term } from './parsed-date.js';
import { MAX_SHORT_YEAR, type Period, SPRING_CODE, type Years } from './period.js';

export function formatEdtf(parsed: ParsedDate): string {
  if ('period' in parsed) return termValue(parsed);
  const { from, to } = parsed;
  if (!from && !to) return 'XXXX';
  return `${from ? termValue(from) : '..'}/${to ? termValue(to) : '..'}`;
}

/** The day of a moment as ISO 8601 writes it, with as many digits as its year needs. */
export function formatDay({ year, month, day }: Moment): string {
  return `${year < 0 ? '-' : ''}${pad(Math.abs(year), 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

export function formatTime(time: number): string {
  return splitTime(time)
    .map((part) => pad(part, 2))
    .join(':');
}

function termValue({ period, circa, uncertain }: Term): string {
  const value = periodValue(period);
  if (circa) return value + (uncertain ? '%' : '~');
  return uncertain ? `${value}?` : value;
}

function periodValue(period: Period): string {
  if (period.kind === 'years') return maskedValue(period);
  const year = yearValue(period.year);
  if (period.kind === 'season') return `${year}-${SPRING_CODE + period.season}`;
  if (period.kind === 'year') return year;
  const month = `${year}-${pad(period.month, 2)}`;
  if (period.kind === 'month') return month;
  const day = `${month}-${pad(period.day, 2)}`;
  return period.kind === 'day' ? day : `${day}T${formatTime(period.time)}`;
}

function maskedValue({ first, last }: Years): string {
  const mask = last - first === 9 ? 'X' : 'XX';
  return yearValue(first).slice(0, -mask.length) + mask;
}

function yearValue(year: number): string {
  if (Math.abs(year) > MAX_SHORT_YEAR) return `Y${year}`;
  return year < 0 ? `-${pad(-year, 4)}` : pad(year, 4);
}

function pad(value: number, width: number): string {
  return String(value).padStart(width, '0');
}
