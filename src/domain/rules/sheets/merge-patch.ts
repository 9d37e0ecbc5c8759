import { pointerTo, Refusal } from '../refusal.js';
import { spellingIn } from './traits.js';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON Merge Patch (RFC 7396), except that a name matches in any letter case, as traits do. */
export function mergePatch(target: JsonObject, patch: JsonObject): JsonObject {
  return combine(target, patch, [], (_old, value) => value);
}

/** Adds the numbers in `amounts` to those at the same places. A missing number is 0. */
export function addPatch(target: JsonObject, amounts: JsonObject): JsonObject {
  return combine(target, amounts, ['add'], (old = 0, amount, path) => {
    if (typeof old === 'number' && typeof amount === 'number') return old + amount;
    const flaw = { pointer: pointerTo(...path), detail: 'Only a number can be added to a number.' };
    throw Refusal.ofFields('invalid-sheet', [flaw]);
  });
}

export function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, key) => {
    if (!isJsonObject(value)) return value;
    const name = spellingIn(value, String(key));
    return name === undefined ? undefined : value[name];
  }, root);
}

function combine(
  target: unknown,
  patch: JsonObject,
  path: readonly string[],
  leaf: (old: unknown, value: unknown, path: readonly string[]) => unknown,
): JsonObject {
  const base = isJsonObject(target) ? target : {};
  // A Map, so that a key such as "constructor" is only a key.
  const result = new Map(Object.entries(base));
  for (const [typed, value] of Object.entries(patch)) {
    const key = spellingIn(base, typed) ?? typed;
    const at = [...path, typed];
    const old = result.get(key);
    const next = isJsonObject(value) ? combine(old, value, at, leaf) : leaf(old, value, at);
    if (next === null) result.delete(key);
    else result.set(key, next);
  }
  return Object.fromEntries(result);
}
