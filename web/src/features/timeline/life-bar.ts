import type { Schemas } from '../../api/types';

/** A life in years. It was surely lived from `start` to `end`. */
export interface LifeBar {
  /** How early it may have begun. Null if that is unknown. */
  earliest: number | null;
  start: number;
  /** From here on it is an immortal's. */
  woke: number;
  end: number;
  /** How late it may have ended. Null if that is unknown. */
  latest: number | null;
}

/** `seen` has the years of their other marks. Null if the life is over and nothing in it has a date. */
export function toLifeBar(
  { born, woke, died, kind, status }: Schemas['Life'],
  seen: readonly number[],
  present: number,
): LifeBar | null {
  const [bornFrom, bornTo] = [born?.earliestYear ?? null, born?.latestYear ?? null];
  const [diedFrom, diedTo] = [died?.date.earliestYear ?? null, died?.date.latestYear ?? null];
  const living = [...seen, bornTo, woke?.date.year].filter((year) => year != null);
  if (status === 'alive') living.push(present);
  const anchor = diedFrom ?? diedTo ?? bornFrom;
  if (living.length === 0 && anchor !== null) living.push(anchor);
  if (living.length === 0) return null;

  // A birth after the present is planned, so the present is no part of that life.
  const first = living.reduce((a, b) => Math.min(a, b), diedTo ?? Infinity);
  const start = Math.max(first, bornFrom ?? -Infinity);
  const end = living.reduce((a, b) => Math.max(a, b), diedFrom ?? start);
  return {
    earliest: bornFrom,
    start,
    woke: kind === 'immortal' ? (woke?.date.year ?? -Infinity) : Infinity,
    end: Math.min(end, diedTo ?? Infinity),
    latest: status === 'alive' ? end : diedTo,
  };
}
