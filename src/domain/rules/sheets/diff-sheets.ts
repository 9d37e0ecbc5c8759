import { isEmptyObject } from 'es-toolkit/predicate';
import { sameJson } from '../../json/clone-json.js';
import { isJsonObject } from '../../json/json-object.js';
import { isNamedList, type Patches } from './patches.js';

/**
 * The adjustment that turns one sheet into the other. Numbers become differences to add, so the
 * adjustment still applies if earlier deeds change.
 */
export function diffSheets(before: object, after: object): Patches {
  const [oldFields, newFields] = [toFieldMap(before), toFieldMap(after)];
  for (const [field, from] of oldFields) {
    const to = newFields.get(field);
    if (!isNamedList(from) || !isNamedList(to)) continue;
    const names = from.map(({ name }) => name);
    const distinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
    const newNames = to.map(({ name }) => name);
    if (!distinct || !sameJson(names, newNames)) continue;
    oldFields.set(field, Object.fromEntries(from.map((item) => [item.name, item])));
    newFields.set(field, Object.fromEntries(to.map((item) => [item.name, item])));
  }
  return diffFields(oldFields, newFields);
}

function diffFields(oldFields: Map<string, unknown>, newFields: Map<string, unknown>): Patches {
  const [sheet, add] = [new Map<string, unknown>(), new Map<string, unknown>()];
  for (const field of new Set([...oldFields.keys(), ...newFields.keys()])) {
    const [from, to] = [oldFields.get(field), newFields.get(field)];
    if (sameJson(from, to)) continue;
    if (typeof from === 'number' && typeof to === 'number') add.set(field, to - from);
    else if (isJsonObject(from) && isJsonObject(to)) {
      const inner = diffFields(toFieldMap(from), toFieldMap(to));
      if (!isEmptyObject(inner.sheet)) sheet.set(field, inner.sheet);
      if (!isEmptyObject(inner.add)) add.set(field, inner.add);
    } else sheet.set(field, to ?? null);
  }
  return { sheet: Object.fromEntries(sheet), add: Object.fromEntries(add) };
}

/** Fields go in a Map, so that a trait named "constructor" is an ordinary key. */
function toFieldMap(object: object): Map<string, unknown> {
  return new Map(Object.entries(object));
}
