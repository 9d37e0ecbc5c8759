import { MONTHS } from '../calendar.js';
import { formatPeriod } from '../format-label.js';
import { SEASONS, unit, type Season, type Unit } from '../period.js';
import { namesYear } from '../short-year.js';
import { ambiguous, ambiguousCentury, parseYear, validDay, type Era } from './validate.js';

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
export function parseWords(text: string, era: Era): Unit | Season | undefined {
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

const DUAL_YEAR = /^([^/]*[a-z]{3}[^/]*?)(?<!\d)(\d{3,4})([-–/])(\d{1,4})$/;
/** Britain and its colonies began the year on 25 March until this one. */
const LAST_DUAL_YEAR = 1752;
const WINTER = SEASONS.indexOf('winter');

/** A date with two years in a row: "winter 1985/86", or the Old Style "15 January 1643/44". */
export function parseDualYear(text: string): Unit | Season | undefined {
  const [, words, digits, gap, next = ''] = DUAL_YEAR.exec(text) ?? [];
  const year = Number(digits);
  if (!words || !namesYear(next, year + 1)) return undefined;
  const later = parseWords(`${words}${year + 1}`, undefined);
  if (later?.kind === 'season') return later.season === WINTER ? { ...later, year } : undefined;
  if (!later || gap !== '/') return undefined;
  const isBeforeNewYear = later.month < 3 || (later.month === 3 && later.day < 25);
  if (isBeforeNewYear && later.year <= LAST_DUAL_YEAR) return later;
  // With its second year in full, the text is a range that ends in that year.
  if (next.length > 2) return undefined;
  const readings = [{ ...later, year }, later].map((one) => formatPeriod(one)).join(' or ');
  throw ambiguous(`it could be ${readings}. Write one of those`);
}
