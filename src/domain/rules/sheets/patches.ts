import { isJsonObject, type JsonObject } from '../../json/json-object.js';
import { mergeWith, mergePatch, valueAt } from '../../json/merge-patch.js';
import { pointerTo, Refusal } from '../refusal.js';

/** Adds the numbers in `amounts` to the numbers at the same paths. A missing number is 0. */
export function addPatch(target: JsonObject, amounts: JsonObject): JsonObject {
  return mergeWith(target, amounts, ['add'], (old = 0, amount, path) => {
    if (typeof old === 'number' && typeof amount === 'number') return old + amount;
    const flaw = { pointer: pointerTo(...path), detail: 'Only a number can be added to a number.' };
    throw Refusal.ofFields('invalid-sheet', [flaw]);
  });
}

export interface Patches {
  readonly sheet: JsonObject;
  readonly add: JsonObject;
}

type Item = JsonObject & { readonly name: string };

export function isNamedList(value: unknown): value is readonly Item[] {
  return (
    Array.isArray(value) &&
    value.every((item) => isJsonObject(item) && typeof item.name === 'string')
  );
}

/**
 * Rewrites patches to a list's items as the whole list, based on `target`. A duel patches items by
 * name, as in `{ swords: { katana: { stored: -1 } } }`, so that a sword which an earlier deed adds
 * later on is kept.
 */
export function expandListPatches(target: JsonObject, patches: Patches): Patches {
  const sheet = new Map(Object.entries(patches.sheet));
  const add = new Map(Object.entries(patches.add));
  for (const [field, items] of Object.entries(target)) {
    if (!isNamedList(items) || ![sheet.get(field), add.get(field)].some(isJsonObject)) continue;
    const patchFor = (patch: JsonObject, { name }: Item): JsonObject => {
      const own = valueAt(patch, [field, name]);
      return isJsonObject(own) ? own : {};
    };
    const changed = items.map((item) => {
      const merged = mergePatch(item, patchFor(patches.sheet, item));
      return clampChangedNumbers(addPatch(merged, patchFor(patches.add, item)), item);
    });
    sheet.set(field, changed);
    add.delete(field);
  }
  return { sheet: Object.fromEntries(sheet), add: Object.fromEntries(add) };
}

function clampChangedNumbers(item: JsonObject, was: JsonObject): JsonObject {
  const floor = (field: string, value: unknown): unknown =>
    typeof value === 'number' && value !== was[field] ? Math.max(0, value) : value;
  return Object.fromEntries(
    Object.entries(item).map(([field, value]) => [field, floor(field, value)]),
  );
}
