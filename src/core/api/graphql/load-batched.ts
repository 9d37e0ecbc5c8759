import type DataLoader from 'dataloader';
import { createMapLoader } from '../../../platform/database/map-loader.js';

const loadersByScope = new WeakMap<object, Map<string, DataLoader<string, unknown>>>();

/**
 * Gathers the loads of one `name` within one scope into a single call of `loadAll`. A scope belongs
 * to one root field, so nothing cached outlives a mutation or reaches another viewer.
 */
export function loadBatched<Value>(
  scope: object,
  name: string,
  id: string,
  loadAll: (ids: readonly string[]) => Promise<ReadonlyMap<string, Value>>,
): Promise<Value | undefined> {
  const loaders = loadersByScope.get(scope) ?? new Map<string, DataLoader<string, unknown>>();
  const loader = loaders.get(name) ?? createMapLoader<unknown>(loadAll);
  loadersByScope.set(scope, loaders.set(name, loader));
  return loader.load(id) as Promise<Value | undefined>;
}
