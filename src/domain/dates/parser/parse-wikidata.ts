import { formatPeriod } from '../format-label.js';
import { unit, type Period, type Span } from '../period.js';
import { century, decade, millennium } from './parse-years.js';
import { ambiguous, ParseFailure, parseYear, validDay, validMonth } from './validate.js';

const TIMESTAMP = /^([+-]?)(\d{4,16})-(\d\d)-(\d\d)(?:(t00:00:00z)(?:\/(\d\d?))?)?$/;

/** The codes that may follow a timestamp, as in `+1779-01-01T00:00:00Z/9`. */
const PRECISION = { millennium: 6, century: 7, decade: 8, year: 9, month: 10, day: 11 };

/**
 * Parses a timestamp of Wikidata: a signed year, zeros for an unknown month or day, and a time
 * that means nothing. Unlike EDTF it has no year 0, so its -0044 is 44 BC.
 */
export function parseWikidata(text: string): Period | Span | undefined {
  const [, sign, digits, month, day, time, code] = TIMESTAMP.exec(text) ?? [];
  if (!digits) return undefined;
  const [count, monthNumber, dayNumber] = [Number(digits), Number(month), Number(day)];
  const isWikidata = sign === '+' || dayNumber === 0 || code !== undefined;
  if (!isWikidata && sign === '-' && time && count > 0) throw ambiguousYearBc(count);
  if (!isWikidata) return undefined;

  const era = sign === '-' ? 'bc' : 'ad';
  const year = parseYear(digits, era);
  const written = dayNumber ? PRECISION.day : monthNumber ? PRECISION.month : PRECISION.year;
  switch (Math.min(written, Number(code ?? written))) {
    case PRECISION.day:
      return validDay(year, monthNumber, dayNumber);
    case PRECISION.month:
      return validMonth(year, monthNumber);
    case PRECISION.year:
      return unit('year', year);
    case PRECISION.decade:
      return decade(count - (count % 10), era);
    case PRECISION.century:
      return century(Math.ceil(count / 100), era);
    case PRECISION.millennium:
      return millennium(Math.ceil(count / 1000), era);
    default:
      throw new ParseFailure('is less exact than a millennium. Write a range of years');
  }
}

/** Wikidata's query service writes the same timestamps as its JSON, but counts a year 0. */
function ambiguousYearBc(count: number): ParseFailure {
  const [json, iso] = [1 - count, -count].map((year) => formatPeriod(unit('year', year)));
  return ambiguous(
    `its year is ${json} in Wikidata's JSON, but ${iso} in its query results and in EDTF. Write it like 15 March 44 BC`,
  );
}
