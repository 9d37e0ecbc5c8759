import { edge, type Period, type Side, type Unit, unitAt, type Years } from './period.js';

export interface Doubt {
  /** "c. 1500", EDTF's `~`. */
  readonly circa: boolean;
  /** "1500?", EDTF's `?`. */
  readonly uncertain: boolean;
}

export interface Term<P extends Period = Period> extends Doubt {
  readonly period: P;
}

/** A missing end is open; with both missing the date is unknown. */
export interface Interval {
  readonly from?: Term<Unit>;
  readonly to?: Term<Unit>;
}

/** What a text meant, in a shape that EDTF can write. */
export type Reading = Term | Interval;

export function certain(period: Period): Term {
  return { period, circa: false, uncertain: false };
}

export function isDoubted({ circa, uncertain }: Doubt): boolean {
  return circa || uncertain;
}

/** A term as one end of an interval. */
export function endOf(term: Term, side: Side): Term<Unit> {
  const period = edge(term.period, side);
  // EDTF cannot doubt a time, and a date that may stretch by years has no use for one.
  const dropsTime = period.kind === 'time' && isDoubted(term);
  return { ...term, period: dropsTime ? unitAt('day', period) : period };
}

/** Whether `X` digits can write these years: `162X`, `16XX`, or `-04XX` for 500–401 BC. */
export function isMaskable({ first, last }: Years): boolean {
  if (last - first === 9) return first % 10 === 0 && first > 0 && last < 1e4;
  if (last - first !== 99) return false;
  return first < 0 ? last % 100 === 0 && first > -1e4 : first % 100 === 0 && last < 1e4;
}

/** A term on its own. What EDTF has no single word for, like "c. 1620s", becomes an interval. */
export function alone(term: Term): Reading {
  const { period } = term;
  if (period.kind !== 'years' && period.kind !== 'season') return endOf(term, 'first');
  if (!isDoubted(term) && (period.kind === 'season' || isMaskable(period))) return term;
  return { from: endOf(term, 'first'), to: endOf(term, 'last') };
}

export function endsOf(reading: Reading): Interval {
  if (!('period' in reading)) return reading;
  return { from: endOf(reading, 'first'), to: endOf(reading, 'last') };
}
