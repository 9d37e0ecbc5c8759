import { formatEdtf } from '../format-edtf.js';
import { formatPeriod } from '../format-label.js';
import { exactTerm } from '../parsed-date.js';
import { unit, type Period, type Span, type Unit } from '../period.js';
import { laterYear, laterYearOrTurn } from '../short-year.js';
import { parseDualYear, parseWords } from './parse-words.js';
import { parseYears } from './parse-years.js';
import {
  ambiguous,
  ambiguousCentury,
  ambiguousMonth,
  parseYear,
  validDay,
  validMonth,
  type Era,
} from './validate.js';

const PLAIN = /^(\d{4})(?:-(\d\d)-(?!00)(\d\d))?$/;
const YEAR_ALONE = /^-?\d+$/;
const YEAR_AND_NUMBER = /^(\d{4})([-–/])(\d\d?)$/;
const NUMERIC_FORMS: readonly RegExp[] = [
  /^(?<year>-?\d{4})[-–/.](?<month>\d\d?)$/,
  /^(?<month>\d\d?)[/.](?<year>\d{4})$/,
  // With a hyphen, a number too big for a month starts a range of years instead.
  /^(?<month>0?\d|1[0-2])-(?<year>\d{4})$/,
  /^(?<year>-?\d{3,})(?<gap>[-/. ])(?<month>\d\d?)\k<gap>(?<day>\d\d?)$/,
  /^(?<first>\d\d?)(?<gap>[-/. ])(?<second>\d\d?)\k<gap>(?<year>\d+)$/,
];

/** A plain year or ISO day. Most imported dates are plain, so this is the fast path. */
export function parsePlain(text: string): Unit | undefined {
  const match = PLAIN.exec(text);
  if (!match) return undefined;
  const [, year, month, day] = match;
  return month ? validDay(Number(year), Number(month), Number(day)) : unit('year', Number(year));
}

/** Parses a period whose BC or AD, if it had one, has been taken out of the text. */
export function parseInEra(text: string, era: Era): Period | Span | undefined {
  if (isShortenedRange(text)) return undefined;
  const period = parseNumeric(text, era) ?? parseYears(text, era) ?? parseWords(text, era);
  return period ?? (era === 'bc' ? undefined : parseDualYear(text));
}

/** Whether a year and a number are two years, like 1914-18, and not a year and its month. */
function isShortenedRange(text: string): boolean {
  const [, digits, gap, short] = YEAR_AND_NUMBER.exec(text) ?? [];
  if (!short) return false;
  const [year, month] = [Number(digits), Number(short)];
  const [later, orTurn] = [laterYear(year, short), laterYearOrTurn(year, short)];
  if (month < 1 || month > 12) return orTurn !== undefined;
  // EDTF writes every month like this, and a reply's value must read back.
  if (gap === '-' && short.length === 2) return false;
  if (gap === '–' && later) return true;
  const end = gap === '–' ? orTurn : later;
  if (end) throw ambiguousMonth(unit('month', year, month), end);
  return false;
}

/** A year, month or day written in digits alone. */
function parseNumeric(text: string, era: Era): Unit | undefined {
  if (YEAR_ALONE.test(text)) return unit('year', parseYear(text, era));
  const { year, month, day, first, second } = matchParts(text);
  if (!year) return undefined;
  if (year.length < 3) throw ambiguousCentury(year);
  const fullYear = parseYear(year, era);
  if (first) return resolveDayAndMonth(fullYear, Number(first), Number(second));
  return day ? validDay(fullYear, Number(month), Number(day)) : validMonth(fullYear, Number(month));
}

function matchParts(text: string): Partial<Record<string, string>> {
  return NUMERIC_FORMS.find((form) => form.test(text))?.exec(text)?.groups ?? {};
}

/** Day and month come in either order, depending on the user's country. */
function resolveDayAndMonth(year: number, first: number, second: number): Unit {
  if (second > 12 && first <= 12) return validDay(year, first, second);
  const dayFirst = validDay(year, second, first);
  if (first > 12 || first === second) return dayFirst;
  const both = [dayFirst, validDay(year, first, second)];
  const labels = both.map((day) => formatPeriod(day)).join(' or ');
  const values = both.map((day) => formatEdtf(exactTerm(day))).join(' or ');
  throw ambiguous(`it could be ${labels}. Write ${values}`);
}
