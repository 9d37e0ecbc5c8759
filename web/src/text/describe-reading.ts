import type { Schemas } from '../api/types';
import { formatYear } from './words';

type Reading = Pick<Schemas['DateReading'], 'label' | 'earliest' | 'latest'>;

/** Says how a typed date was read. The years that it may cover are added where its label does not give them. */
export function describeReading({ label, earliest, latest }: Reading): string {
  const [first, last] = [earliest, latest].map((day) => day && formatYear(parseInt(day, 10)));
  const years = new Set<string>(label.match(/\d+/g));
  const isPlain = [first, last].every((year) => !year || years.has(String(parseInt(year, 10))));
  return isPlain || !first || !last ? `Read as ${label}` : `Read as ${label}: ${first} to ${last}`;
}
