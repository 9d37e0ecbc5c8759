import { DateError } from './date-error.js';
import { toParsedDate, exactTerm, type ParsedDate } from './parsed-date.js';
import { normalize } from './parser/normalize.js';
import { parsePlain } from './parser/parse-in-era.js';
import { parseOpenEnded, parseRange } from './parser/parse-interval.js';
import { isUnknown, parseTerm } from './parser/parse-term.js';
import { impossible, ParseFailure } from './parser/validate.js';
import { MAX_SHORT_YEAR, type Period } from './period.js';
import { toStoryDate, type StoryDate } from './story-date.js';

export const MAX_DATE_LENGTH = 100;
export const MAX_YEAR = 300_000;

/** Parses a date as a fan would type it, or as EDTF. Throws DateError and nothing else. */
export function parseDate(text: string): StoryDate {
  if (text.length > MAX_DATE_LENGTH) {
    throw new DateError(
      `The date is past the limit of ${MAX_DATE_LENGTH} characters. Give the date alone, like 7 March 1985.`,
    );
  }
  try {
    const parsed = parseText(text);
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

function parseText(typed: string): ParsedDate {
  const plain = parsePlain(typed);
  if (plain) return exactTerm(plain);
  const text = normalize(typed);
  if (isUnknown(text)) return {};
  const term = parseTerm(text);
  const parsed = term ? toParsedDate(term) : (parseOpenEnded(text) ?? parseRange(text));
  if (parsed) return parsed;
  throw new ParseFailure(
    'was not understood. Write it like 1542, 1985-03-07, 7 March 1985, 896 BC, c. 1500, ' +
      '1620s, before 1600, 1536-1542 or unknown',
  );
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
