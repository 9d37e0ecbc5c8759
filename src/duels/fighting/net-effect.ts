import { sameJson } from '../../rules/sheets/copy.js';
import { isJsonObject, type JsonObject } from '../../rules/sheets/merge-patch.js';

export interface NetEffect {
  readonly sheet: JsonObject;
  readonly add: JsonObject;
}

/** The adjustment from one sheet to the other. Numbers are added, so it fits a changed past too. */
export function netEffect(before: object, after: object): NetEffect {
  const [was, now] = [
    new Map<string, unknown>(Object.entries(before)),
    new Map<string, unknown>(Object.entries(after)),
  ];
  const [sheet, add] = [new Map<string, unknown>(), new Map<string, unknown>()];
  for (const field of new Set([...was.keys(), ...now.keys()])) {
    const [from, to] = [was.get(field), now.get(field)];
    if (sameJson(from, to)) continue;
    if (typeof from === 'number' && typeof to === 'number') add.set(field, to - from);
    else if (isJsonObject(from) && isJsonObject(to)) {
      const inner = netEffect(from, to);
      if (!isEmpty(inner.sheet)) sheet.set(field, inner.sheet);
      if (!isEmpty(inner.add)) add.set(field, inner.add);
    } else sheet.set(field, to ?? null);
  }
  return { sheet: Object.fromEntries(sheet), add: Object.fromEntries(add) };
}

export function isEmpty(patch: JsonObject): boolean {
  return Object.keys(patch).length === 0;
}
