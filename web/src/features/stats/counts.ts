import type { Schemas } from '../../api/types';
import type { QueryOf } from '../../campaign/queries';
import { toLabel } from '../../text/words';
import { KINDS, STATUSES } from '../characters/character-words';
import { MANNERS } from '../deeds/deed-words';
import type { Unit } from './periods';

export type ListName = QueryOf<'/stats'>['of'];

/** What is counted, and by what. */
export interface Count {
  of: ListName;
  by: string;
}

export interface CountedList {
  title: string;
  one: string;
  many: string;
  /** The words for each key that the list can be counted by. */
  keys: Record<string, string>;
}

export const FIELD_PREFIX = 'field.';

const TIMES = { century: 'century', decade: 'decade' };

export const LISTS: Record<ListName, CountedList> = {
  beheadings: {
    title: 'Heads',
    one: 'head',
    many: 'heads',
    keys: { ...TIMES, victor: 'victor', place: 'place', group: 'victor’s group', tag: 'tag' },
  },
  characters: {
    title: 'Characters',
    one: 'character',
    many: 'characters',
    keys: {
      century: 'century of birth',
      decade: 'decade of birth',
      kind: 'kind',
      status: 'status',
      place: 'place visited',
      group: 'group',
      killer: 'killer',
      cause: 'cause of death',
      breach: 'Rule broken',
      tag: 'tag',
    },
  },
  deaths: {
    title: 'Deaths',
    one: 'death',
    many: 'deaths',
    keys: {
      ...TIMES,
      manner: 'manner',
      cause: 'cause',
      killer: 'killer',
      place: 'place',
      group: 'group',
      tag: 'tag',
    },
  },
  'story-events': {
    title: 'Story events',
    one: 'story event',
    many: 'story events',
    keys: {
      ...TIMES,
      type: 'type',
      character: 'character',
      place: 'place',
      group: 'group',
      tag: 'tag',
    },
  },
};

const VALUE_WORDS = new Map<string, Record<string, string>>([
  ['kind', KINDS],
  ['status', STATUSES],
  ['manner', MANNERS],
  ['breach', { 'holy-ground': 'Holy ground', 'one-on-one': 'One on one' }],
]);

/** Reads the address's choice. A key that the list lacks gives way to the century, which all have. */
export function toCount(of: string | undefined, by = ''): Count | undefined {
  if (!of || !Object.hasOwn(LISTS, of)) return undefined;
  const isKnown = by.startsWith(FIELD_PREFIX) || Object.hasOwn(LISTS[of as ListName].keys, by);
  return { of: of as ListName, by: isKnown ? by : 'century' };
}

export function keyWordsOf({ of, by }: Count): string {
  return LISTS[of].keys[by] ?? by.slice(FIELD_PREFIX.length);
}

export function unitOf({ by }: Count): Unit | undefined {
  return by === 'century' || by === 'decade' ? by : undefined;
}

export function labelOf({ by }: Count, { key, label }: Schemas['Stat']): string {
  const words = VALUE_WORDS.get(by);
  return words ? (words[key] ?? toLabel(key)) : label;
}

/** The path of the list that has just the items counted under `key`. */
export function listPathOf(count: Count, key: string): string {
  const period = count.of === 'characters' ? ['bornFrom', 'bornTo'] : ['from', 'to'];
  const filters = unitOf(count) ? period : [count.by];
  return `${count.of}?${new URLSearchParams(filters.map((name) => [name, key]))}`;
}
