import { MONTHS } from '../calendar.js';
import { SEASONS, unit, type Period, type Years } from '../period.js';
import {
  ambiguous,
  validDay,
  parseYear,
  ambiguousCentury,
  impossible,
  type Era,
} from './validate.js';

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

const FORMS: readonly RegExp[] = [
  `${NAME}${GAP}(?<year>\\d+)`,
  `${DAY}${GAP}${NAME}${GAP}(?<year>\\d+)`,
  `${NAME} ?${DAY} (?<year>\\d+)`,
  `${NAME}[-/]${DAY}[-/](?<year>\\d+)`,
  `(?<year>\\d{3,})${GAP}${NAME}(?:${GAP}${DAY})?`,
].map((form) => new RegExp(`^${form}$`));

/** A date with the name of a month or a season in it. */
export function parseWords(text: string, era: Era): Period | undefined {
  for (const form of FORMS) {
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
export function parseYears(text: string, era: Era): Years | undefined {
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
