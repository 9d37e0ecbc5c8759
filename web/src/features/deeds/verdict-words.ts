import { isPlainObject, upperFirst } from 'es-toolkit';
import type { Reference, Schemas } from '../../api/types';
import { isReference } from '../../forms/form-values';
import { formatNumber, toLabel } from '../../text/words';
import { QUALIFIERS } from './sheet-changes';

const POOLS = new Map([
  ['rating', 'Quickening rating'],
  ['points', 'Quickening points'],
  ['sword', 'sword points'],
]);

const BREACHES = new Map([
  ['holy-ground', 'Immortals never fight on holy ground.'],
  ['one-on-one', 'Immortals fight one on one.'],
  ['only-one', 'In the end there can be only one.'],
]);

const ACCOUNTS: Record<Schemas['Account']['account'], string> = {
  character: 'Someone unknown',
  source: 'The source',
  spent: 'Spent',
  ether: 'The ether',
  ground: 'The ground',
  history: 'History',
  unknown: 'Someone unknown',
};

/** A key that a user typed, such as a trait's name, keeps its spelling. */
function toWords(key: string): string {
  const words = /^[a-z][a-zA-Z-]*$/.test(key) ? toLabel(key) : upperFirst(key);
  return words.replace(/\b(?:quickening|willpower)\b/g, upperFirst);
}

/** A roll's name in words: `storm-save:kane` gives "Storm save, Kane". */
export function nameRoll(name: string, people: readonly Reference[] = []): string {
  return name
    .split(':')
    .map((part) => people.find(({ slug }) => slug === part)?.name ?? toWords(part))
    .join(', ');
}

/** Any value of an effect or of an action's input, in words. */
export function formatValue(value: unknown): string {
  if (isReference(value)) return value.name;
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string')
    return /^[a-z]+(?:-[a-z]+|[A-Z][a-z]+)+$/.test(value) ? toLabel(value).toLowerCase() : value;
  if (Array.isArray(value)) return value.map(formatValue).join(', ') || 'none';
  if (!isPlainObject(value)) return 'none';
  const { name, ...members } = value as Record<string, unknown>;
  const details = Object.entries(members)
    .filter(([, member]) => member !== null)
    .map(([key, member]) => `${toWords(key)} ${formatValue(member)}`)
    .join(', ');
  if (typeof name !== 'string') return details || 'none';
  return details ? `${name} (${details})` : name;
}

export function formatAmount({ amount, pool }: Schemas['Amount']): string {
  const qualifier = QUALIFIERS.get(pool)?.toLowerCase();
  const name = qualifier
    ? `${qualifier} Quickening`
    : (POOLS.get(pool) ?? toLabel(pool).toLowerCase());
  return `${formatNumber(amount)} ${name}`;
}

export function nameAccount({ account }: Schemas['Account']): string {
  return ACCOUNTS[account];
}

export function describeBreach({ rule }: Schemas['Breach']): string {
  return BREACHES.get(rule) ?? toLabel(rule);
}
