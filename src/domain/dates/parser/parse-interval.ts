import { toPoint } from '../calendar.js';
import { toIntervalEnd, type Interval, type TypedTerm } from '../parsed-date.js';
import { edgeUnit, unitAfter, unitBefore, yearSpan } from '../period.js';
import { namesYear } from '../short-year.js';
import { completeRangeEnd, completeRangeStart, isShortEnd } from './complete-range.js';
import {
  findEra,
  isUnknown,
  parseTerm,
  splitQualifiers,
  toTerm,
  type QualifiedText,
} from './parse-term.js';
import { ambiguous } from './validate.js';

const OPEN_ENDED =
  /^(?:(before|bef|pre)|(after|aft|post)|(until|till|by|to)|from|since)(?:-| )(.+)$/;
const OR_BEYOND = /^(.+) or (?:(earlier|before)|later|after)$/;
const BETWEEN = /^(?:between|betw|btw|bet) /;
const SEPARATOR = /[ -]to[ -]| (?:until|till|through|and|or) |[-–/]/g;
// "March 7-9, 1985", which is read as "7-9 March 1985".
const DAYS_AFTER_MONTH = /^([a-z]{3,}) (\d\d?(?:-| or )\d\d?) (?=\d)/;
const SHORT_NUMBER = /^\d\d?$/;
const YEAR_OR_PAIR = /^(?:ad )?(\d+)(?:\/(\d+))?(?: ad| (bc))?$/;

/** "before 1600" and "after 1600" leave that year out; "until 1600" and "from 1600" keep it. */
export function parseOpenEnded(text: string): Interval | undefined {
  const reworded = text.replace(OR_BEYOND, (_, date: string, earlier?: string) =>
    earlier ? `until ${date}` : `from ${date}`,
  );
  const [, before, after, until, rest] = OPEN_ENDED.exec(reworded) ?? [];
  const term = rest && (parseTerm(rest) ?? parseYearPair(splitQualifiers(rest)));
  if (!term) return undefined;
  const [first, last] = [toIntervalEnd(term, 'first'), toIntervalEnd(term, 'last')];
  if (before) return { to: { ...first, period: unitBefore(first.period) } };
  if (after) return { from: { ...last, period: unitAfter(last.period) } };
  return until ? { to: last } : { from: first };
}

/** Two ends, joined by a word, a dash or EDTF's slash. "1536 or 1537" is the span of both. */
export function parseRange(whole: string): Interval | undefined {
  const bare = whole.replace(BETWEEN, '').replace(/^(?:from|either) /, '');
  const text = bare.replace(DAYS_AFTER_MONTH, '$2 $1 ');
  // Dates contain dashes and slashes too, so try the rightmost separator first: the start is then
  // as long as possible.
  for (const { 0: separator, index } of [...text.matchAll(SEPARATOR)].reverse()) {
    if (separator === ' and ' && !BETWEEN.test(whole)) continue;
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
  if (separator === '/' && SHORT_NUMBER.test(left) && !findEra(right)) return undefined;
  if (!isOpen(left) && !isOpen(right)) return parseClosedRange(left, separator, right);
  if (isOpen(left) && isOpen(right)) return {};
  if (separator === '/' && SHORT_NUMBER.test(right)) return undefined;
  const term = parseTerm(isOpen(left) ? right : left);
  return (
    term &&
    (isOpen(left) ? { to: toIntervalEnd(term, 'last') } : { from: toIntervalEnd(term, 'first') })
  );
}

function parseClosedRange(left: string, separator: string, right: string): Interval | undefined {
  const [first, last] = [splitQualifiers(left), splitQualifiers(right)];
  // Beside another year, the 1204/5 of "1204/5-1270" is two years and not a month.
  const inYears = separator !== '/' && [first, last].every(({ text }) => YEAR_OR_PAIR.test(text));
  const parseEnd = (end: QualifiedText): TypedTerm | undefined =>
    (inYears ? parseYearPair(end) : undefined) ?? toTerm(end);

  const from = parseEnd({ ...first, text: completeRangeStart(first.text, last.text) });
  if (!from) return undefined;
  const text = completeRangeEnd(first.text, separator, last.text);
  // After anything but a plain year, a short number is a stray month or day.
  const isPlainYear = from.period.kind === 'year' && !first.text.endsWith('xx');
  if (SHORT_NUMBER.test(text) && !isPlainYear) return undefined;
  const to = parseEnd({ ...last, text, circa: last.circa || first.circaFirst });
  if (!to) return undefined;

  const [start, end] = [edgeUnit(from.period, 'first'), edgeUnit(to.period, 'last')];
  const couldEndBc = !findEra(last.text) && end.year > 0 && 1 - end.year >= start.year;
  if (findEra(first.text) === 'bc' && couldEndBc) {
    throw ambiguous('its end could be BC or AD. Write it like 500-400 BC or 44 BC to AD 14');
  }
  const isReversed =
    separator === ' or ' && toPoint(end) < toPoint(start) && !isShortEnd(first.text, text);
  const [earlier, later] = isReversed ? [to, from] : [from, to];
  return { from: toIntervalEnd(earlier, 'first'), to: toIntervalEnd(later, 'last') };
}

/** Two years in a row, like 1204/5 or 428/7 BC. */
function parseYearPair({ text, circa, uncertain }: QualifiedText): TypedTerm | undefined {
  const [, digits, next, bc] = YEAR_OR_PAIR.exec(text) ?? [];
  const count = Number(digits);
  if (!next || !namesYear(next, bc ? count - 1 : count + 1)) return undefined;
  // Without an era, "3/4" is a day.
  if (count < 100 && !findEra(text)) return undefined;
  const year = bc ? 1 - count : count;
  return { period: yearSpan(year, year + 1), circa, uncertain };
}
