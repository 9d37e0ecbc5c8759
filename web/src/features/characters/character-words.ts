import type { Schemas } from '../../api/types';
import { countOf, formatNumber } from '../../text/words';

type Character = Schemas['Character'];

export const KINDS: Record<Character['kind'], string> = {
  immortal: 'Immortal',
  'pre-immortal': 'Pre-immortal',
  mortal: 'Mortal',
};

export const STATUSES: Record<Character['status'], string> = {
  alive: 'Alive',
  dead: 'Dead',
  vanished: 'Vanished',
  unborn: 'Not yet born',
};

export type Standing = Pick<Character, 'status' | 'presumed' | 'possibleStatus'>;

export function describeStatus({ status, presumed, possibleStatus }: Standing): string {
  if (presumed) return 'Presumed dead';
  if (!possibleStatus) return STATUSES[status];
  if (possibleStatus !== 'alive') return `Perhaps ${STATUSES[possibleStatus].toLowerCase()}`;
  return status === 'unborn' ? 'Perhaps already born' : 'Perhaps still alive';
}

/** "2 heads · 8 Quickenings". Empty if they have neither. */
export function describeTally({
  heads,
  carries,
  uncertain,
}: Pick<Character, 'heads' | 'carries' | 'uncertain'>): string {
  const counts = [heads && countOf(heads, 'head'), carries && countOf(carries, 'Quickening')];
  const tally = counts.filter(Boolean).join(' · ');
  return tally && uncertain ? `perhaps ${tally}` : tally;
}

/** "467", "467 or 468", or "40 to 49". */
export function formatAge({ min, max }: Schemas['Age']): string {
  if (min === max) return formatNumber(min);
  return `${formatNumber(min)} ${max - min === 1 ? 'or' : 'to'} ${formatNumber(max)}`;
}

/** "1518 – 1590", "Born 1518" or "Died 1590". Empty if neither is known. */
export function formatLifespan({
  born,
  died,
  status,
}: Pick<Character, 'born' | 'died' | 'status'>): string {
  if (born && died) return `${born.label} – ${died.date.label}`;
  if (born) return `${status === 'unborn' ? 'To be born' : 'Born'} ${born.label}`;
  return died ? `Died ${died.date.label}` : '';
}

/** The first letters of a name's first and last words. */
export function initialsOf(name: string): string {
  const [first = '', ...rest] = name.replace(/^the\s+/i, '').match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return (first + (rest.at(-1) ?? '')).toUpperCase() || '?';
}
