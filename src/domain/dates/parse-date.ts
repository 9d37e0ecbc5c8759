import { DateError } from './date-error.js';
import { normalize } from './parser/normalize.js';
import { MAX_SHORT_YEAR, type Period } from './period.js';
import { readOpenEnded, readRange } from './parser/parse-interval.js';
import { readPlain } from './parser/parse-numeric.js';
import { isUnknown, readTerm } from './parser/parse-term.js';
import { alone, certain, type Reading } from './parsed-date.js';
import { impossible, notUnderstood, pastLimit, Refusal } from './parser/parse-failure.js';
import { dateOf, type StoryDate } from './story-date.js';

export const MAX_DATE_LENGTH = 100;
export const MAX_YEAR = 300_000;

/** Reads a date as a fan would type it, or as EDTF. Throws DateError and nothing else. */
export function parseDate(text: string): StoryDate {
  if (text.length > MAX_DATE_LENGTH) {
    throw new DateError(
      `The date is past the limit of ${MAX_DATE_LENGTH} characters. Give the date alone, like 7 March 1985.`,
    );
  }
  try {
    const reading = read(text);
    checkLimits(reading);
    const date = dateOf(reading);
    if (date.end < date.start)
      throw impossible('it ends before it starts. Put the earlier date first');
    return date;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new DateError(`The date ${JSON.stringify(text.trim())} ${error.message}.`);
  }
}

function read(typed: string): Reading {
  const plain = readPlain(typed);
  if (plain) return certain(plain);
  const text = normalize(typed);
  if (isUnknown(text)) return {};
  const term = readTerm(text);
  const reading = term ? alone(term) : (readOpenEnded(text) ?? readRange(text));
  if (!reading) throw notUnderstood();
  return reading;
}

function checkLimits(reading: Reading): void {
  for (const term of 'period' in reading ? [reading] : [reading.from, reading.to]) {
    if (term) checkYear(term.period);
  }
}

function checkYear(period: Period): void {
  // Years that stand as a decade or century have four digits; longer ones became an interval.
  if (period.kind === 'years') return;
  const size = Math.abs(period.year);
  if (size > MAX_YEAR) {
    throw pastLimit(
      'years go up to 300,000 either way. Use a nearer year, or write a day as 1985-03-07',
    );
  }
  if (size > MAX_SHORT_YEAR && period.kind !== 'year') {
    throw pastLimit(
      'only years from 10,000 BC to AD 9999 have months and days. Give the year alone',
    );
  }
}
