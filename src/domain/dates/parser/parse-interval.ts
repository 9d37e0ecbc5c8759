import { toIntervalEnd, type Interval } from '../parsed-date.js';
import { unitAfter, unitBefore } from '../period.js';
import { findEra, isUnknown, parseTerm, splitQualifiers, toTerm } from './parse-term.js';
import { ambiguous } from './validate.js';

const OPEN_ENDED = /^(?:(before|bef|pre)|(after|aft|post)|(until|till|by)|from|since)(?:-| )(.+)$/;
const SEPARATOR = / (?:to|until|till|through|and) |[-/]/g;
// "March 7-9, 1985", which is read as "7-9 March 1985".
const DAYS_AFTER_MONTH = /^([a-z]{3,}) (\d\d?-\d\d?) (?=\d)/;
const SHORT_NUMBER = /^\d\d?$/;

/** "before 1600" and "after 1600" leave that year out; "until 1600" and "from 1600" keep it. */
export function parseOpenEnded(text: string): Interval | undefined {
  const [, before, after, until, rest] = OPEN_ENDED.exec(text) ?? [];
  const term = rest && parseTerm(rest);
  if (!term) return undefined;
  const [first, last] = [toIntervalEnd(term, 'first'), toIntervalEnd(term, 'last')];
  if (before) return { to: { ...first, period: unitBefore(first.period) } };
  if (after) return { from: { ...last, period: unitAfter(last.period) } };
  return until ? { to: last } : { from: first };
}

/** Two ends, joined by a word, a dash or EDTF's slash. */
export function parseRange(whole: string): Interval | undefined {
  const text = whole.replace(/^(?:between|from) /, '').replace(DAYS_AFTER_MONTH, '$2 $1 ');
  // Dates contain dashes and slashes too, so try the rightmost separator first: the start is then
  // as long as possible.
  for (const { 0: separator, index } of [...text.matchAll(SEPARATOR)].reverse()) {
    if (separator === ' and ' && !whole.startsWith('between ')) continue;
    const [left, right] = [text.slice(0, index), text.slice(index + separator.length)];
    const interval = parseEnds(left.trim(), separator, right.trim());
    if (interval) return interval;
  }
  return undefined;
}

function parseEnds(left: string, separator: string, right: string): Interval | undefined {
  const isOpen = (end: string): boolean =>
    end === '..' || isUnknown(end) || (end === '' && separator === '/');
  // "03/04" is a day without its year, not two years.
  if (separator === '/' && (SHORT_NUMBER.test(left) || SHORT_NUMBER.test(right))) return undefined;
  if (!isOpen(left) && !isOpen(right)) return parseClosedRange(left, right);
  if (isOpen(left) && isOpen(right)) return {};
  const term = parseTerm(isOpen(left) ? right : left);
  return (
    term &&
    (isOpen(left) ? { to: toIntervalEnd(term, 'last') } : { from: toIntervalEnd(term, 'first') })
  );
}

function parseClosedRange(left: string, right: string): Interval | undefined {
  const [first, last] = [splitQualifiers(left), splitQualifiers(right)];
  const from = toTerm({ ...first, text: completeRangeStart(first.text, last.text) });
  if (!from) return undefined;
  // After anything but a plain year, a short number is a stray month or day.
  const isPlainYear = from.period.kind === 'year' && !first.text.endsWith('xx');
  if (SHORT_NUMBER.test(last.text) && !isPlainYear) return undefined;
  const to = toTerm({ ...last, circa: last.circa || first.circaFirst });
  if (!to) return undefined;
  const ends = { from: toIntervalEnd(from, 'first'), to: toIntervalEnd(to, 'last') };
  const endYear = ends.to.period.year;
  const couldEndBc = !findEra(last.text) && endYear > 0 && 1 - endYear >= ends.from.period.year;
  if (findEra(first.text) === 'bc' && couldEndBc) {
    throw ambiguous('its end could be BC or AD. Write it like 500-400 BC or 44 BC to AD 14');
  }
  return ends;
}

/** The parts that a range's start may omit, each with the pattern that finds it in the end. */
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
function completeRangeStart(first: string, last: string): string {
  // "March 20 to May 10 BC" gives two years, not two days.
  const isYearAndMonth = /^[a-z]+ \d+$/.test(first) && /^[a-z]+ \d\d? (?:bc|ad)$/.test(last);
  for (const [lacks, has] of isYearAndMonth ? [] : OMISSIONS) {
    const omitted = lacks.test(first) ? has.exec(last) : null;
    if (omitted) return first + omitted[0];
  }
  const takesEra = findEra(last) === 'bc' && !findEra(first) && !/^y?-/.test(first);
  return takesEra ? `${first} bc` : first;
}
