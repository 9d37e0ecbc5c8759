import { upperFirst } from 'es-toolkit';
import type { Schemas } from '../../api/types';
import { formatNumber } from '../../text/words';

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

export type Standing = Pick<Character, 'status' | 'presumed' | 'uncertain'>;

export function describeStatus({ status, presumed, uncertain }: Standing): string {
  return presumed ? 'Presumed dead' : perhaps(uncertain, STATUSES[status]);
}

/** A phrase that starts with a common word, with "Perhaps" before it if it is in doubt. */
export function perhaps(uncertain: boolean | undefined, phrase: string): string {
  return uncertain
    ? `Perhaps ${phrase.charAt(0).toLowerCase()}${phrase.slice(1)}`
    : upperFirst(phrase);
}

/** "467", "467 or 468", or "40 to 49". */
export function formatAge({ min, max }: Schemas['Age']): string {
  if (min === max) return formatNumber(min);
  return `${formatNumber(min)} ${max - min === 1 ? 'or' : 'to'} ${formatNumber(max)}`;
}

/** "1518 – 1590", "Born 1518" or "Died 1590". Empty if neither is known. */
export function formatLifespan({ born, died }: Pick<Character, 'born' | 'died'>): string {
  if (born && died) return `${born.label} – ${died.date.label}`;
  if (born) return `Born ${born.label}`;
  return died ? `Died ${died.date.label}` : '';
}

/** The first letters of a name's first and last words. */
export function initialsOf(name: string): string {
  const [first = '', ...rest] = name.replace(/^the\s+/i, '').match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return (first + (rest.at(-1) ?? '')).toUpperCase() || '?';
}
