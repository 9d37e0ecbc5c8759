import { z } from 'zod';
import { isJsonObject } from '../../json/json-object.js';
import { getAt } from './limits.js';
import { findNearMiss } from './near-miss.js';
import { MAX_TRAITS } from './traits.js';

/** More new traits than this at once are pasted, and not typed. */
const MAX_NEW_CHECKED = 50;

export interface MisspeltTrait {
  readonly path: readonly string[];
  readonly name: string;
  readonly likely: string;
}

/**
 * The first trait that is new in `after`, and is a near miss of one that stays beside it. Traits are
 * the keys of the schema's records.
 */
export function findMisspeltTrait(
  schema: unknown,
  [before, after]: readonly [unknown, unknown],
  path: readonly string[] = [],
): MisspeltTrait | undefined {
  if (schema instanceof z.ZodOptional)
    return findMisspeltTrait(schema.unwrap(), [before, after], path);
  if (!isJsonObject(before) || !isJsonObject(after)) return undefined;
  const names = Object.keys(after);
  if (schema instanceof z.ZodObject) {
    return names
      .map((key) =>
        findMisspeltTrait(schema.shape[key], [getAt(before, [key]), after[key]], [...path, key]),
      )
      .find((found) => found !== undefined);
  }
  if (!(schema instanceof z.ZodRecord)) return undefined;
  // Each new name is compared with each old one, so both lists are cut short.
  const known = names.filter((name) => Object.hasOwn(before, name)).slice(0, MAX_TRAITS);
  for (const name of names.filter((one) => !Object.hasOwn(before, one)).slice(0, MAX_NEW_CHECKED)) {
    const likely = findNearMiss(name, known);
    if (likely !== undefined) return { path: [...path, name], name, likely };
  }
  return undefined;
}
