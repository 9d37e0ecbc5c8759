import { sameJson } from '../../../domain/rules/sheets/copy.js';
import { isJsonObject, type JsonObject } from '../../../domain/rules/sheets/merge-patch.js';
import { isNamedList, type Patches } from '../../../domain/rules/sheets/named-items.js';

/** The adjustment from one sheet to the other. Numbers are added, so it fits a changed past too. */
export function netEffect(before: object, after: object): Patches {
  const [was, now] = [fieldsOf(before), fieldsOf(after)];
  for (const [field, from] of was) {
    const to = now.get(field);
    if (!isNamedList(from) || !isNamedList(to)) continue;
    const names = from.map(({ name }) => name);
    const distinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
    const namesNow = to.map(({ name }) => name);
    if (!distinct || !sameJson(names, namesNow)) continue;
    was.set(field, Object.fromEntries(from.map((item) => [item.name, item])));
    now.set(field, Object.fromEntries(to.map((item) => [item.name, item])));
  }
  return difference(was, now);
}

export function isEmpty(patch: JsonObject): boolean {
  return Object.keys(patch).length === 0;
}

function difference(was: Map<string, unknown>, now: Map<string, unknown>): Patches {
  const [sheet, add] = [fieldsOf({}), fieldsOf({})];
  for (const field of new Set([...was.keys(), ...now.keys()])) {
    const [from, to] = [was.get(field), now.get(field)];
    if (sameJson(from, to)) continue;
    if (typeof from === 'number' && typeof to === 'number') add.set(field, to - from);
    else if (isJsonObject(from) && isJsonObject(to)) {
      const inner = difference(fieldsOf(from), fieldsOf(to));
      if (!isEmpty(inner.sheet)) sheet.set(field, inner.sheet);
      if (!isEmpty(inner.add)) add.set(field, inner.add);
    } else sheet.set(field, to ?? null);
  }
  return { sheet: Object.fromEntries(sheet), add: Object.fromEntries(add) };
}

/** A Map, so that a trait named "constructor" is only a key. */
function fieldsOf(object: object): Map<string, unknown> {
  return new Map(Object.entries(object));
}
