import { upperFirst } from 'es-toolkit';
import type { Reference, Schemas } from '../../api/types';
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
