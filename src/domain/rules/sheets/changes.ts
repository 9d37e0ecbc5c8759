import { isEqual } from 'es-toolkit/predicate';
import { isJsonObject } from '../../json/json-object.js';
import type { Change } from '../verdict.js';

/** Every field that differs between two sheets. A list counts as one field. */
export function changesBetween(
  character: string,
  before: unknown,
  after: unknown,
  path: readonly string[] = [],
): Change[] {
  if (isJsonObject(before) && isJsonObject(after)) {
    const was = new Map(Object.entries(before));
    const now = new Map(Object.entries(after));
    return [...new Set([...now.keys(), ...was.keys()])].flatMap((key) =>
      changesBetween(character, was.get(key), now.get(key), [...path, key]),
    );
  }
  if (isEqual(before, after)) return [];
  return [{ character, field: path.join('.'), before: before ?? null, after: after ?? null }];
}
