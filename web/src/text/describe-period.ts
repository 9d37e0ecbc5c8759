import type { Schemas } from '../api/types';
import { formatPeriod } from './words';

export type Timing = Pick<Schemas['Alias'], 'tense' | 'uncertain'>;

/** Whether something has begun by the chosen date. With no date chosen, everything has. */
export function hasBegun({ tense }: Timing): boolean {
  return tense !== 'future';
}

/** A period as of the chosen date: an end that is still to come is left out. */
export function describePeriod(period: Timing & Pick<Schemas['Alias'], 'from' | 'to'>): string {
  const { from, to, tense, uncertain } = period;
  if (uncertain) return `perhaps, ${formatPeriod(from, to)}`;
  if (tense === 'past') return `formerly, ${formatPeriod(from, to)}`;
  return formatPeriod(from, tense === 'current' ? null : to);
}
