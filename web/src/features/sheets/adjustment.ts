import { isPlainObject } from 'es-toolkit';
import { memberOf, membersOf, withMember } from '../rulesets/json-schema';
import { applyPatch, toMergePatch } from '../rulesets/merge-patch';

type Members = Record<string, unknown>;

/** What an adjustment sets, and the amounts that it adds. Both are shaped like the sheet. */
export interface Patches {
  sheet: Members;
  add: Members;
}

export function applyAdjustment(before: object, { sheet, add }: Patches): Members {
  return applyPatch(
    applyPatch(before, sheet),
    add,
    (old, amount) => Number(old ?? 0) + Number(amount),
  );
}

/** The adjustment that turns one sheet into another. If `asAmounts`, a changed number is a gain or a loss. */
export function toAdjustment(before: object, after: unknown, asAmounts: boolean): Patches {
  const patches: Patches = { sheet: {}, add: {} };
  for (const { path, value } of leavesOf(toMergePatch(before, after ?? {}))) {
    const old = path.reduce<unknown>(memberOf, before);
    if (asAmounts && typeof old === 'number' && typeof value === 'number')
      patches.add = withLeaf(patches.add, path, value - old);
    else patches.sheet = withLeaf(patches.sheet, path, value);
  }
  return patches;
}

/** One adjustment that does what two do in turn. */
export function joinAdjustments(first: Patches, second: Patches): Patches {
  let { sheet, add } = first;
  for (const { path, value } of leavesOf(second.sheet)) {
    sheet = withLeaf(sheet, path, value);
    add = withLeaf(add, path, undefined);
  }
  return { sheet, add: applyAdjustment(add, { sheet: {}, add: second.add }) };
}

/** Each value that a patch states. A list is one value. */
export function leavesOf(patch: unknown, at: string[] = []): { path: string[]; value: unknown }[] {
  return membersOf(patch).flatMap(([key, value]) =>
    isPlainObject(value) ? leavesOf(value, [...at, key]) : [{ path: [...at, key], value }],
  );
}

/** A copy with one value set. Undefined removes it, and any object that it leaves empty. */
export function withLeaf(patch: unknown, [key = '', ...rest]: string[], value: unknown): Members {
  if (rest.length === 0) return withMember(patch, key, value);
  const inner = withLeaf(memberOf(patch, key), rest, value);
  return withMember(patch, key, Object.keys(inner).length > 0 ? inner : undefined);
}
