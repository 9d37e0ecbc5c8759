import { MONTHS } from '../calendar.js';
import { type Period, SEASONS, unit } from '../period.js';
import { ambiguous } from './parse-failure.js';
import { validDay, parseYear, type Era, ambiguousCentury } from './validate.js';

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
