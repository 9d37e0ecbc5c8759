import { MONTHS } from './calendar.js';
import { formatTime } from './format-edtf.js';
import {
  type Qualifiers,
  isApproximate,
  isMaskable,
  type ParsedDate,
  type Term,
} from './parsed-date.js';
import { type Period, SEASONS, type Unit, unitAfter, unitBefore, type Years } from './period.js';
import { laterYearBc } from './short-year.js';

/** Formats a date for people. Parsing any label gives back the same date. */
export function formatLabel(parsed: ParsedDate): string {
  if ('period' in parsed) return withQualifiers(formatPeriod(parsed.period), parsed);
  const { from, to } = parsed;
  if (from && to) return yearsLabel(from, to) ?? rangeLabel(from, to);
  if (from) return openLabel(from, 'from', 'after', unitBefore);
  return to ? openLabel(to, 'until', 'before', unitAfter) : 'unknown';
}

/** `era` says when to show BC or AD. By default, only where a reader could mistake the year. */
export function formatPeriod(period: Period, era?: 'always' | 'never'): string {
  if (period.kind === 'years') return maskedLabel(period);
  const year = yearLabel(period.year, era);
  if (period.kind === 'season') return `${SEASONS[period.season]} ${year}`;
  if (period.kind === 'year') return year;
  const month = `${MONTHS[period.month - 1]} ${year}`;
  if (period.kind === 'month') return month;
  const day = `${period.day} ${month}`;
  return period.kind === 'day' ? day : `${day}, ${formatTime(period.time).replace(/:00$/, '')}`;
}

function yearLabel(year: number, era?: 'always' | 'never'): string {
  const count = year > 0 ? year : 1 - year;
  const digits = count < 1e4 ? String(count) : String(count).replace(/\d{3}$/, ',$&');
  if (era === 'never') return digits;
  if (year <= 0) return `${digits} BC`;
  return era === 'always' || year < 1000 || year >= 1e4 ? `AD ${digits}` : digits;
}

function maskedLabel({ first, last }: Years): string {
  if (last - first === 99) {
    return first < 0
      ? `${ordinal(1 - last / 100)} century BC`
      : `${ordinal(first / 100 + 1)} century`;
  }
  // "1600s" alone is the century.
  return `${yearLabel(first)}s${first % 100 === 0 ? ' (decade)' : ''}`;
}

/** The name of a decade or century that is stored as an interval, if the interval is one. */
function yearsLabel(from: Term<Unit>, to: Term<Unit>): string | undefined {
  if (from.period.kind !== 'year' || to.period.kind !== 'year') return undefined;
  if (from.circa !== to.circa || from.uncertain !== to.uncertain) return undefined;
  const years: Years = { kind: 'years', first: from.period.year, last: to.period.year };
  if (isMaskable(years))
    return isApproximate(from) ? withQualifiers(maskedLabel(years), from) : undefined;
  const bc = 1 - years.last;
  const isDecadeBc = years.last - years.first === 9 && bc > 0 && bc % 10 === 0 && bc % 100 !== 0;
  return isDecadeBc ? withQualifiers(`${yearLabel(years.last, 'never')}s BC`, from) : undefined;
}

function rangeLabel(from: Term<Unit>, to: Term<Unit>): string {
  const inYears = from.period.kind === 'year' && to.period.kind === 'year';
  const [fromBc, toBc] = [from.period.year <= 0, to.period.year <= 0];
  // "428–7 BC" could end in 427 BC, so such a range has its era twice.
  const looksShortened = laterYearBc(1 - from.period.year, String(1 - to.period.year));
  let first = formatPeriod(from.period, inYears && toBc && !looksShortened ? 'never' : undefined);
  const last = formatPeriod(to.period, fromBc ? 'always' : undefined);
  // A leading "c." covers both ends, so one that covers only the first has to follow it.
  const shared = from.circa && to.circa;
  if (from.circa && !shared) first += ' (ca)';
  return [
    withQualifiers(first, { circa: shared, uncertain: from.uncertain }),
    withQualifiers(last, { circa: to.circa && !shared, uncertain: to.uncertain }),
  ].join(inYears ? '–' : ' to ');
}

function openLabel(
  end: Term<Unit>,
  inclusive: string,
  exclusive: string,
  step: (unit: Unit) => Unit,
): string {
  // "after 21:29:59" would not parse back, because a :00 second stands for its whole minute.
  if (end.period.kind === 'time') return `${inclusive} ${formatPeriod(end.period)}`;
  return `${exclusive} ${withQualifiers(formatPeriod(step(end.period)), end)}`;
}

function withQualifiers(label: string, { circa, uncertain }: Qualifiers): string {
  return `${circa ? 'c. ' : ''}${label}${uncertain ? '?' : ''}`;
}

function ordinal(count: number): string {
  const isTeen = Math.floor(count / 10) % 10 === 1;
  return `${count}${(!isTeen && ['th', 'st', 'nd', 'rd'][count % 10]) || 'th'}`;
}
