import { daysInMonth, MONTHS } from '../calendar.js';
import { formatPeriod } from '../format-label.js';
import { unit, type Season, type Unit } from '../period.js';

/** The reason why a text is no date. `parseDate` adds the text, and throws a DateError. */
export class ParseFailure extends Error {}

export function ambiguous(reason: string): ParseFailure {
  return new ParseFailure(`is ambiguous: ${reason}`);
}

export function impossible(reason: string): ParseFailure {
  return new ParseFailure(`is impossible: ${reason}`);
}

export type Era = 'bc' | 'ad' | undefined;

/** The astronomical year for digits as typed. EDTF's `0000` and `-0895` are so already. */
export function parseYear(digits: string, era: Era): number {
  const count = Number(digits);
  if (digits.startsWith('-') && count !== 0) {
    if (!era && digits.length === 5) return count;
    throw ambiguous(
      'a minus sign may or may not count a year 0. Write it like 896 BC, or as EDTF, where that is -0895',
    );
  }
  if (count === 0 && (era || digits !== '0000')) {
    throw impossible('there is no year 0, since AD 1 follows 1 BC. Write one of those');
  }
  if (!era && /^0\d$/.test(digits)) throw ambiguousCentury(digits);
  return era === 'bc' ? 1 - count : count;
}

export function ambiguousCentury(digits: string): Error {
  return ambiguous(
    `the year ${digits} could be in any century. Write it in full, like 7 March 1985 or 24 August AD 79`,
  );
}

/** For a text like 1710/11, whose second number may be a month, a season or the year `end`. */
export function ambiguousMonth(period: Unit | Season, end: number): ParseFailure {
  return ambiguous(
    `it could be ${formatPeriod(period)} or the years ${period.year}–${end}. Write one of those in full`,
  );
}

export function validMonth(year: number, month: number): Unit {
  if (month < 1 || month > 12) {
    throw impossible(
      `there is no month ${month}. Use a month from 1 to 12, or write a range in full, like 1536-1542`,
    );
  }
  return unit('month', year, month);
}

export function validDay(year: number, month: number, day: number): Unit {
  if (month < 1 || month > 12) {
    throw impossible(`there is no month ${month}. Write the year, month and day, like 1985-03-07`);
  }
  const days = daysInMonth(year, month);
  if (day < 1 || day > days) {
    const name = `${MONTHS[month - 1]} ${formatPeriod(unit('year', year))}`;
    throw impossible(`${name} has ${days} days. Use a day from 1 to ${days}`);
  }
  return unit('day', year, month, day);
}
