import type { Pool } from '../ledger.js';

/** The usual pools: numbers under the sheet's `quickening`. */
export function quickeningPools<Name extends string>(
  ...names: Name[]
): Record<string, Pool<{ quickening: Record<Name, number> }>> {
  const toPool = (name: Name): Pool<{ quickening: Record<Name, number> }> => ({
    get: ({ quickening }) => quickening[name],
    set: ({ quickening }, amount) => void (quickening[name] = amount),
  });
  return Object.fromEntries(names.map((name) => [name, toPool(name)]));
}
