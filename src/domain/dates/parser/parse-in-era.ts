import { MONTHS } from '../calendar.js';
import { formatEdtf } from '../format-edtf.js';
import { formatPeriod } from '../format-label.js';
import { exactTerm } from '../parsed-date.js';
import { unit, SEASONS, type Unit, type Period, type Years } from '../period.js';
import {
  ambiguous,
  validDay,
  validMonth,
  parseYear,
  ambiguousCentury,
  impossible,
  type Era,
} from './validate.js';

const PLAIN = /^(\d{4})(?:-(\d\d)-(\d\d))?$/;
const YEAR_ALONE = /^-?\d+$/;
const NUMERIC_FORMS: readonly RegExp[] = [
  /^(?<year>-?\d{4})[-/.](?<month>\d\d?)$/,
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
export function parseInEra(text: string, era: Era): Period | undefined {
  return parseNumeric(text, era) ?? parseYears(text, era) ?? parseWords(text, era);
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

const MONTH_NUMBERS = new Map<string, number>([
  ...MONTHS.flatMap((name, index): [string, number][] => [
    [name.toLowerCase(), index + 1],
    [name.toLowerCase().slice(0, 3), index + 1],
  ]),
  ['sept', 9],
]);

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const NAME = '(?<name>[a-z]+)';
const GAP = '(?:[-/]|\\.? ?)';

const WORD_FORMS: readonly RegExp[] = [
  `${NAME}${GAP}(?<year>\\d+)`,
  `${DAY}${GAP}${NAME}${GAP}(?<year>\\d+)`,
  `${NAME} ?${DAY} (?<year>\\d+)`,
  `${NAME}[-/]${DAY}[-/](?<year>\\d+)`,
  `(?<year>\\d{3,})${GAP}${NAME}(?:${GAP}${DAY})?`,
].map((form) => new RegExp(`^${form}$`));

/** A date with the name of a month or a season in it. */
function parseWords(text: string, era: Era): Period | undefined {
  for (const form of WORD_FORMS) {
    const parts: Partial<Record<string, string>> | undefined = form.exec(text)?.groups;
    if (!parts?.name || !parts.year) continue;
    const { name, year, day } = parts;
    const season = SEASONS.indexOf(name === 'fall' ? 'autumn' : name);
    if (season >= 0 && !day) return { kind: 'season', year: parseYear(year, era), season };
    const month = MONTH_NUMBERS.get(name);
    if (!month) return undefined;
    if (!era && year.length < 3) assertClearShortYear(text, year, day !== undefined);
    if (!day) return unit('month', parseYear(year, era), month);
    return validDay(parseYear(year, era), month, Number(day));
  }
  return undefined;
}

/** "24 August 79" is the year 79, but "7-Mar-85" is a spreadsheet's 1985 and "March 7" a day. */
function assertClearShortYear(text: string, year: string, hasDay: boolean): void {
  if (/[-/]/.test(text)) throw ambiguousCentury(year);
  if (!hasDay && Number(year) <= 31) {
    throw ambiguous(`${year} could be a day or a year. Write it like 7 March 1985 or March AD 7`);
  }
}

const ORDINALS: readonly string[] = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth ' +
  'thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');

const ROUND_YEARS = /^(\d+0)s( ?\(decade\))?$/;
const CENTURY = /^(?:(\d+)(?:st|nd|rd|th)?|(twenty[- ])?([a-z]+))[- ](?:century|cent|c)$/;

/** A decade or a century. */
function parseYears(text: string, era: Era): Years | undefined {
  const [, round, decade] = ROUND_YEARS.exec(text) ?? [];
  if (round) {
    const more = round.endsWith('00') && !decade ? 99 : 9;
    const year = parseYear(round, era);
    // The 890s BC are the years that are written 89-something, so they end in 890 BC.
    return era === 'bc' ? years(year - more, year) : years(year, year + more);
  }
  const count = parseCenturyNumber(text);
  if (count === undefined) return undefined;
  if (count === 0) throw impossible('there is no century 0. Write 1st century or 1st century BC');
  // Centuries follow EDTF's digits: the 17th is 16XX, and the 5th BC is -04XX.
  if (era === 'bc') return years(1 - count * 100, 100 - count * 100);
  return years(count * 100 - 100, count * 100 - 1);
}

function parseCenturyNumber(text: string): number | undefined {
  const [, digits, twenty, word = ''] = CENTURY.exec(text) ?? [];
  if (digits) return Number(digits);
  const count = ORDINALS.indexOf(word) + 1;
  if (count === 0 || (twenty && count > 9)) return undefined;
  return twenty ? 20 + count : count;
}

function years(first: number, last: number): Years {
  return { kind: 'years', first, last };
}
