import { eraOf } from './parse-period.js';

/** What a range's first end may leave out, and where its last end has it. */
const LOANS: readonly (readonly [lacks: RegExp, has: RegExp])[] = [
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

/** The first end of a range, filled in from the last: the 3110 of "3110-2884 BC" is BC too. */
export function borrow(first: string, last: string): string {
  // "March 20 to May 10 BC" gives two years, not two days.
  const isYearAndMonth = /^[a-z]+ \d+$/.test(first) && /^[a-z]+ \d\d? (?:bc|ad)$/.test(last);
  for (const [lacks, has] of isYearAndMonth ? [] : LOANS) {
    const loan = lacks.test(first) ? has.exec(last) : null;
    if (loan) return first + loan[0];
  }
  const takesEra = eraOf(last) === 'bc' && !eraOf(first) && !/^y?-/.test(first);
  return takesEra ? `${first} bc` : first;
}
