import { checkedDay, checkedMonth, checkedYear, type Era, shortYear } from './validate.js';
import { type Unit, unit } from '../period.js';
import { certain } from '../parsed-date.js';
import { ambiguous } from './parse-failure.js';
import { periodLabel } from '../format-label.js';
import { writeValue } from '../format-edtf.js';

const PLAIN = /^(\d{4})(?:-(\d\d)-(\d\d))?$/;
const YEAR_ALONE = /^-?\d+$/;
const FORMS: readonly RegExp[] = [
  /^(?<year>-?\d{4})[-/.](?<month>\d\d?)$/,
  /^(?<month>\d\d?)[/.](?<year>\d{4})$/,
  // With a hyphen, a number too big for a month starts a range of years instead.
  /^(?<month>0?\d|1[0-2])-(?<year>\d{4})$/,
  /^(?<year>-?\d{3,})(?<gap>[-/. ])(?<month>\d\d?)\k<gap>(?<day>\d\d?)$/,
  /^(?<first>\d\d?)(?<gap>[-/. ])(?<second>\d\d?)\k<gap>(?<year>\d+)$/,
];

/** A plain year or ISO day. Imports are mostly these, so they skip every other step. */
export function readPlain(text: string): Unit | undefined {
  const match = PLAIN.exec(text);
  if (!match) return undefined;
  const [, year, month, day] = match;
  return month ? checkedDay(Number(year), Number(month), Number(day)) : unit('year', Number(year));
}

/** A year, month or day written in digits alone. */
export function readNumeric(text: string, era: Era): Unit | undefined {
  if (YEAR_ALONE.test(text)) return unit('year', checkedYear(text, era));
  const { year, month, day, first, second } = partsOf(text);
  if (!year) return undefined;
  if (year.length < 3) throw shortYear(year);
  const checked = checkedYear(year, era);
  if (first) return eitherOrder(checked, Number(first), Number(second));
  return day
    ? checkedDay(checked, Number(month), Number(day))
    : checkedMonth(checked, Number(month));
}

function partsOf(text: string): Partial<Record<string, string>> {
  return FORMS.find((form) => form.test(text))?.exec(text)?.groups ?? {};
}

/** Day and month come in either order, depending on the typist's country. */
function eitherOrder(year: number, first: number, second: number): Unit {
  if (second > 12 && first <= 12) return checkedDay(year, first, second);
  const dayFirst = checkedDay(year, second, first);
  if (first > 12 || first === second) return dayFirst;
  const both = [dayFirst, checkedDay(year, first, second)];
  const labels = both.map((day) => periodLabel(day)).join(' or ');
  const values = both.map((day) => writeValue(certain(day))).join(' or ');
  throw ambiguous(`it could be ${labels}. Write ${values}`);
}
