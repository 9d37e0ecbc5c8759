import { DateError } from './date-error.js';
import { toParsedDate, exactTerm, type ParsedDate } from './parsed-date.js';
import { normalize } from './parser/normalize.js';
import { parsePlain } from './parser/parse-in-era.js';
import { parseOpenEnded, parseRange } from './parser/parse-interval.js';
import { isUnknown, parseTerm, splitQualifiers } from './parser/parse-term.js';
import { ambiguous, ambiguousMonth, impossible, ParseFailure } from './parser/validate.js';
import { MAX_SHORT_YEAR, type Period } from './period.js';
import { laterYear } from './short-year.js';
import { toStoryDate, type StoryDate } from './story-date.js';

export const MAX_DATE_LENGTH = 100;
export const MAX_YEAR = 300_000;

export interface DateOptions {
  /**
   * The text is from a spreadsheet's cell. There `1920-24` is as likely two years as EDTF, and a
   * time of midnight comes from the column's format.
   */
  readonly inCell?: boolean;
}

const EDTF_MONTH = /^\s*\d{4}-\d\d[~?%]?\s*$/;
/** Catalogues write the 1980s as 198?. */
const YEAR_OR_DECADE = /^(1\d\d|20[0-2])\?$/;
const SHORT_END_BC = /–(?:c\. )?\d\d? BC\??$/;
const MONTH_OR_YEARS = /^(?:from |between )?(\d{4}-(\d\d))$/;
/** Not after a signed year and before a Z, where the time marks a timestamp of Wikidata. */
const MIDNIGHT =
  /^(?![+-].*Z$)(.*\d)[T ](?:0?0:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? AM)$/;

/** Parses a date as a fan would type it, or as EDTF. Throws DateError and nothing else. */
export function parseDate(text: string, { inCell = false }: DateOptions = {}): StoryDate {
  if (text.length > MAX_DATE_LENGTH) {
    throw new DateError(
      `The date is past the limit of ${MAX_DATE_LENGTH} characters. Give the date alone, like 7 March 1985.`,
    );
  }
  try {
    const parsed = parseText(inCell ? text.replace(MIDNIGHT, '$1') : text, inCell);
    assertWithinLimits(parsed);
    const date = toStoryDate(parsed);
    if (date.end < date.start)
      throw impossible('it ends before it starts. Put the earlier date first');
    return date;
  } catch (error) {
    if (!(error instanceof ParseFailure)) throw error;
    throw new DateError(`The date ${JSON.stringify(text.trim())} ${error.message}.`);
  }
}

/** A label that can be sent back. The log may hold an ambiguous one, like 384–22 BC. */
export function labelOf({ value, label }: Pick<StoryDate, 'value' | 'label'>): string {
  return SHORT_END_BC.test(label) ? parseDate(value).label : label;
}

function parseText(typed: string, inCell: boolean): ParsedDate {
  const plain = parsePlain(typed);
  if (plain) return exactTerm(plain);
  const text = normalize(typed);
  if (isUnknown(text)) return {};
  assertNotDecade(text);
  if (inCell || !EDTF_MONTH.test(typed)) assertNotTwoYears(text);
  const term = parseTerm(text);
  const parsed = term ? toParsedDate(term) : (parseOpenEnded(text) ?? parseRange(text));
  if (parsed) return parsed;
  throw new ParseFailure(
    'was not understood. Write it like 1542, 1985-03-07, 7 March 1985, 896 BC, c. 1500, ' +
      '1620s, before 1600, 1536-1542 or unknown',
  );
}

function assertNotDecade(text: string): void {
  const [, digits] = YEAR_OR_DECADE.exec(text) ?? [];
  if (!digits) return;
  throw ambiguous(
    `it could be the year ${digits} or the ${digits}0s. Write AD ${digits}? or ${digits}X`,
  );
}

/** Refuses a month or season of EDTF that may be meant as a range of years, like 1910-12. */
function assertNotTwoYears(text: string): void {
  const [, edtf, digits = ''] = MONTH_OR_YEARS.exec(splitQualifiers(text).text) ?? [];
  const period = edtf ? parseTerm(edtf)?.period : undefined;
  if (period?.kind !== 'month' && period?.kind !== 'season') return;
  const end = laterYear(period.year, digits);
  if (end) throw ambiguousMonth(period, end);
}

function assertWithinLimits(parsed: ParsedDate): void {
  for (const term of 'period' in parsed ? [parsed] : [parsed.from, parsed.to]) {
    if (term) assertYearWithinLimits(term.period);
  }
}

function assertYearWithinLimits(period: Period): void {
  // A decade or century has four-digit years here: `toParsedDate` turns longer ones into intervals.
  if (period.kind === 'years') return;
  const size = Math.abs(period.year);
  if (size > MAX_YEAR) {
    throw new ParseFailure(
      'is past the limit: years go up to 300,000 either way. Use a nearer year, or write a day as 1985-03-07',
    );
  }
  if (size > MAX_SHORT_YEAR && period.kind !== 'year') {
    throw new ParseFailure(
      'is past the limit: only years from 10,000 BC to AD 9999 have months and days. Give the year alone',
    );
  }
}
