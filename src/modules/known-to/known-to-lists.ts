import { mapValues, uniq } from 'es-toolkit';
import type { Secrecy } from '../../domain/visibility.js';

/*
 * A record has its own `knownTo`, and one in each item of a list such as its aliases. An entry also
 * has `authorKnownTo`. Nothing deeper counts, since a sheet or a ruleset's choices may use any key.
 */

type KnownRecord = Secrecy & { readonly authorKnownTo?: readonly string[] };

function hasSecrecy(value: unknown): value is Secrecy {
  return typeof value === 'object' && value !== null && 'knownTo' in value;
}

/** The characters in all of a record's `knownTo` lists. */
export function listKnowers(record: KnownRecord): string[] {
  const parts = Object.values(record).flatMap((value: unknown) =>
    Array.isArray(value) ? value.filter(hasSecrecy) : [],
  );
  const knowers = [record, ...parts].flatMap(({ knownTo }) => knownTo);
  return uniq([...knowers, ...(record.authorKnownTo ?? [])]);
}

/** Puts `into` in place of `from` in all of a record's `knownTo` lists. Null removes `from`. */
export function replaceKnower<Thing extends KnownRecord>(
  record: Thing,
  from: string,
  into: string | null,
): Thing {
  const replaceIn = (ids: readonly string[]): string[] =>
    uniq(ids.flatMap((id) => (id === from ? (into ?? []) : id)));
  const replace = (thing: unknown): unknown =>
    hasSecrecy(thing) ? { ...thing, knownTo: replaceIn(thing.knownTo) } : thing;
  const { authorKnownTo } = record;
  return replace({
    ...mapValues(record, (value) => (Array.isArray(value) ? value.map(replace) : value)),
    ...(authorKnownTo && { authorKnownTo: replaceIn(authorKnownTo) }),
  }) as Thing;
}
