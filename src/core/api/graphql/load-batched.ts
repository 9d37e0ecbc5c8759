import DataLoader from 'dataloader';

const loaders = new WeakMap<object, Map<string, DataLoader<string, unknown>>>();

/**
 * Gathers the loads of one `name` within one scope into a single call of `loadAll`. A scope is
 * one root field, so nothing cached outlives a mutation or passes to another viewer.
 */
export function loadBatched<Value>(
  scope: object,
  name: string,
  id: string,
  loadAll: (ids: readonly string[]) => Promise<ReadonlyMap<string, Value>>,
): Promise<Value | undefined> {
  const named = loaders.get(scope) ?? new Map<string, DataLoader<string, unknown>>();
  const loader =
    named.get(name) ??
    new DataLoader(async (ids) => {
      const found = await loadAll(ids);
      return ids.map((key) => found.get(key));
    });
  loaders.set(scope, named.set(name, loader));
  return loader.load(id) as Promise<Value | undefined>;
}
