import { findKey, isJsonObject, type JsonObject } from './json-object.js';

/** JSON Merge Patch (RFC 7396), except that a key matches in any letter case. */
export function mergePatch(target: JsonObject, patch: JsonObject): JsonObject {
  return mergeWith(target, patch, [], (_old, value) => value);
}

/**
 * Amends an object that a deed was given. It differs from `mergePatch` in that null only takes back
 * a stated value, and is kept anywhere else, where the rules may give it a meaning.
 */
export function amendStated(stated: JsonObject, patch: JsonObject): JsonObject {
  const result = new Map(Object.entries(stated));
  for (const [typed, value] of Object.entries(patch)) {
    const key = findKey(stated, typed) ?? typed;
    const old = result.get(key);
    const next = isJsonObject(old) && isJsonObject(value) ? amendStated(old, value) : value;
    const isTakenBack = next === null ? old != null : isEmpty(next) && !isEmpty(value);
    if (isTakenBack) result.delete(key);
    else result.set(key, next);
  }
  return Object.fromEntries(result);
}

/** `amendStated` for a whole field of a request, which `{}` empties. */
export function amendField(stated: JsonObject, patch: JsonObject | undefined): JsonObject {
  if (patch === undefined) return stated;
  return isEmpty(patch) ? {} : amendStated(stated, patch);
}

function isEmpty(value: unknown): boolean {
  return isJsonObject(value) && Object.keys(value).length === 0;
}

export function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, key) => {
    if (!isJsonObject(value)) return value;
    const name = findKey(value, String(key));
    return name === undefined ? undefined : value[name];
  }, root);
}

/** Walks `patch` over `target`. `leaf` gives the new value for each leaf, and null removes it. */
export function mergeWith(
  target: unknown,
  patch: JsonObject,
  path: readonly string[],
  leaf: (old: unknown, value: unknown, path: readonly string[]) => unknown,
): JsonObject {
  const base = isJsonObject(target) ? target : {};
  // A Map, so that a key such as "constructor" is only a key.
  const result = new Map(Object.entries(base));
  for (const [typed, value] of Object.entries(patch)) {
    const key = findKey(base, typed) ?? typed;
    const at = [...path, typed];
    const old = result.get(key);
    const next = isJsonObject(value) ? mergeWith(old, value, at, leaf) : leaf(old, value, at);
    if (next === null) result.delete(key);
    else result.set(key, next);
  }
  return Object.fromEntries(result);
}
