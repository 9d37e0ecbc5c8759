import type { JsonObject } from '../../json/json-object.js';
import { mergeWith } from '../../json/merge-patch.js';
import { pointerTo, Refusal } from '../refusal.js';

/** Adds the numbers in `amounts` to the numbers at the same paths. A missing number is 0. */
export function addPatch(target: JsonObject, amounts: JsonObject): JsonObject {
  return mergeWith(target, amounts, ['add'], (old = 0, amount, path) => {
    if (typeof old === 'number' && typeof amount === 'number') return old + amount;
    const flaw = { pointer: pointerTo(...path), detail: 'Only a number can be added to a number.' };
    throw Refusal.ofFields('invalid-sheet', [flaw]);
  });
}
