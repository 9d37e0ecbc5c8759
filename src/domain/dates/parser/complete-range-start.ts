import { findEra } from './parse-period.js';

/**
 * The parts that a range's start may omit, each with the pattern that finds it in the range's end.
 */
const OMISSIONS: readonly (readonly [lacks: RegExp, has: RegExp])[] = [
  // 15th-16th century
  [/^(?:\d+(?:st|nd|rd|th)|[a-z]+)$/, / (?:century|cent|c)\b.*$/],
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
