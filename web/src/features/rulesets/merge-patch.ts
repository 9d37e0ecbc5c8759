import { isEqual, isPlainObject } from 'es-toolkit';
import { memberOf, membersOf, withMember } from './json-schema';

type Members = Record<string, unknown>;

/** The PATCH that turns one value of a `SchemaField` into another: null removes, and a list is whole. */
export function toMergePatch(before: unknown, after: unknown): Members {
  const keys = new Set([...membersOf(before), ...membersOf(after)].map(([key]) => key));
  return Object.fromEntries(
    [...keys].flatMap((key): [string, unknown][] => {
      const [was, now] = [memberOf(before, key), memberOf(after, key)];
      if (isEqual(was, now)) return [];
      return [
        [key, isPlainObject(was) && isPlainObject(now) ? toMergePatch(was, now) : (now ?? null)],
      ];
    }),
  );
}

/** Walks a patch over a value. `leaf` gives the result for each of its leaves, and null removes the member. */
export function applyPatch(
  target: unknown,
  patch: unknown,
  leaf: (old: unknown, stated: unknown) => unknown = (_old, stated) => stated,
): Members {
  return membersOf(patch).reduce(
    (result, [key, stated]) => {
      const old = memberOf(result, key);
      const next = isPlainObject(stated) ? applyPatch(old, stated, leaf) : leaf(old, stated);
      return withMember(result, key, next ?? undefined);
    },
    Object.fromEntries(membersOf(target)),
  );
}
