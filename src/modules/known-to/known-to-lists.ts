import { mapValues, uniq } from 'es-toolkit';
import type { Secrecy } from '../../domain/visibility.js';

/*
 * A record has its own `knownTo`, and one in each item of a list such as its aliases. Nothing
 * deeper counts, since a sheet or a ruleset's choices may use any key.
 */

function hasSecrecy(value: unknown): value is Secrecy {
  return typeof value === 'object' && value !== null && 'knownTo' in value;
}

/** The characters in all of a record's `knownTo` lists. */
export function listKnowers(record: Secrecy): string[] {
  const parts = Object.values(record).flatMap((value: unknown) =>
    Array.isArray(value) ? value.filter(hasSecrecy) : [],
  );
  return uniq([record, ...parts].flatMap(({ knownTo }) => knownTo));
}

/** Puts `into` in place of `from` in all of a record's `knownTo` lists. Null removes `from`. */
export function replaceKnower<Thing extends Secrecy>(
  record: Thing,
  from: string,
  into: string | null,
): Thing {
  const replace = (thing: unknown): unknown =>
    hasSecrecy(thing)
      ? {
          ...thing,
          knownTo: uniq(thing.knownTo.flatMap((id) => (id === from ? (into ?? []) : id))),
        }
      : thing;
  return replace(
    mapValues(record, (value) => (Array.isArray(value) ? value.map(replace) : value)),
  ) as Thing;
}
