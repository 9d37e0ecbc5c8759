import { laterYearBc, laterYearOrTurn, namesYear } from '../short-year.js';
import { findEra, withDayOf } from './parse-term.js';
import { ambiguous } from './validate.js';

/** The parts that a range's start may omit, each with the pattern that finds it in the end. */
const OMISSIONS: readonly (readonly [lacks: RegExp, has: RegExp])[] = [
  // early to mid 1620s
  [/^(?:early|mid)$/, /(?<=^(?:mid|late))[- ].+$/],
  // 15th-16th century, late 4th or early 5th century
  [
    /^(?:(?:early|mid|late)[- ])?(?:\d+(?:st|nd|rd|th)|[a-z]+)$/,
    / (?:century|cent|c|millennium)\b.*$/,
  ],
  // 7-9 March 1985
  [/^\d\d?(?:st|nd|rd|th)?$/, /(?<=^\d\d?(?:st|nd|rd|th)?) [a-z]{3,} .+$/],
  // March to May 1985, 7 March to 9 May 1985, March 7 to May 9, 1985
  [
    /^(?:(?:\d\d?(?:st|nd|rd|th)? )?[a-z]{3,}|[a-z]{3,} (?:[0-2]?\d|3[01])(?:st|nd|rd|th)?)$/,
    /(?<=[a-z]{3}.*?)(?: ad)? \d+(?: ad| bc)?$/,
  ],
];

/** Fills in the start of a range from its end: the 3110 of "3110-2884 BC" is BC too. */
export function completeRangeStart(first: string, last: string): string {
  // "March 20 to May 10 BC" gives two years, not two days.
  const isYearAndMonth = /^[a-z]+ \d+$/.test(first) && /^[a-z]+ \d\d? (?:bc|ad)$/.test(last);
  for (const [lacks, has] of isYearAndMonth ? [] : OMISSIONS) {
    const omitted = lacks.test(first) ? has.exec(last) : null;
    if (omitted) return first + omitted[0];
  }
  const takesEra = findEra(last) === 'bc' && !findEra(first) && !/^y?-/.test(first);
  return takesEra ? `${first} bc` : first;
}

/** A start that is a year, a decade or a pair of years, and an end of one or two digits. */
const YEAR_START = /^(?:ad )?(\d+)(?:s|\/\d+)?(?: ad)?$/;
const SHORT_END = /^(\d\d?)(s?(?: ad| bc)?)$/;

/** Whether the end has fewer digits than the year that it follows. */
export function isShortEnd(first: string, last: string): boolean {
  const [start, end] = [YEAR_START.exec(first)?.[1], SHORT_END.exec(last)?.[1]];
  return start !== undefined && end !== undefined && end.length < start.length;
}

/** Fills in the end of a range from its start: the 18 of "1914-18" is 1918. */
export function completeRangeEnd(first: string, separator: string, last: string): string {
  if (!isShortEnd(first, last)) return withDayOf(first, last);
  const start = Number(YEAR_START.exec(first)?.[1]);
  const [, digits = '', suffix = ''] = SHORT_END.exec(last) ?? [];
  if (findEra(last) !== 'bc') return `${laterYearOrTurn(start, digits) ?? digits}${suffix}`;
  if (separator === '/' && namesYear(digits, start - 1)) return `${start - 1}${suffix}`;
  const later = laterYearBc(start, digits);
  if (later === undefined) return last;
  if (digits.startsWith('0')) return `${later}${suffix}`;
  throw ambiguous(
    `it could end in ${later} BC or in ${digits} BC. Write ${start}–${later} BC or ${start} BC–${digits} BC`,
  );
}
