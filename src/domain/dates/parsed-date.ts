import {
  edgeUnit,
  type Period,
  type Side,
  type Span,
  type Unit,
  unitAt,
  type Years,
} from './period.js';

export interface Qualifiers {
  /** "c. 1500", EDTF's `~`. */
  readonly circa: boolean;
  /** "1500?", EDTF's `?`. */
  readonly uncertain: boolean;
}

export interface Term<P extends Period | Span = Period> extends Qualifiers {
  readonly period: P;
}

/** A term as it was typed, which may have no single value in EDTF. */
export type TypedTerm = Term<Period | Span>;

/** A missing end is open; with both missing the date is unknown. */
export interface Interval {
  readonly from?: Term<Unit>;
  readonly to?: Term<Unit>;
}

/** The meaning of a date's text, in a shape that EDTF can express. */
export type ParsedDate = Term | Interval;

export function exactTerm(period: Period): Term {
  return { period, circa: false, uncertain: false };
}

export function isApproximate({ circa, uncertain }: Qualifiers): boolean {
  return circa || uncertain;
}

/** Converts a term to the first or last end of an interval. */
export function toIntervalEnd(term: TypedTerm, side: Side): Term<Unit> {
  const period = edgeUnit(term.period, side);
  // EDTF has no approximate times, and a date that may be years off has no use for a time.
  const dropsTime = period.kind === 'time' && isApproximate(term);
  return { ...term, period: dropsTime ? unitAt('day', period) : period };
}

/** Whether `X` digits can write these years: `162X`, `16XX`, or `-04XX` for 500–401 BC. */
export function isMaskable({ first, last }: Years): boolean {
  if (last - first === 9) return first % 10 === 0 && first > 0 && last < 1e4;
  if (last - first !== 99) return false;
  return first < 0 ? last % 100 === 0 && first > -1e4 : first % 100 === 0 && last < 1e4;
}

/** A term that EDTF cannot write as a single value, like "c. 1620s", becomes an interval. */
export function toParsedDate(term: TypedTerm): ParsedDate {
  const { period } = term;
  if (period.kind === 'years' || period.kind === 'season') {
    const hasValue = period.kind === 'season' || isMaskable(period);
    if (hasValue && !isApproximate(term)) return { ...term, period };
  } else if (period.kind !== 'span') {
    return toIntervalEnd(term, 'first');
  }
  return { from: toIntervalEnd(term, 'first'), to: toIntervalEnd(term, 'last') };
}

export function toInterval(parsed: ParsedDate): Interval {
  if (!('period' in parsed)) return parsed;
  return { from: toIntervalEnd(parsed, 'first'), to: toIntervalEnd(parsed, 'last') };
}
