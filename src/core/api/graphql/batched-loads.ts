import type DataLoader from 'dataloader';
import { sumBy } from 'es-toolkit';
import { createMapLoader } from '../../../platform/database/map-loader.js';
import { LIMITS } from '../../../platform/limits.js';
import { Page, pageSizeOf, type PageQuery } from '../paging/page.js';
import type { ReplyBudget } from './reply-budget.js';

/** A batch counts as at least this many rows, which limits the number of SQL queries too. */
const MIN_BATCH_ROWS = 50;

type LoadAll<Value> = (ids: readonly string[]) => Promise<ReadonlyMap<string, Value>>;

interface Loaders {
  readonly budget: ReplyBudget;
  readonly byName: Map<string, DataLoader<string, unknown>>;
}

const loadersByScope = new WeakMap<object, Loaders>();

/** Lets nested fields load within `scope`, and counts what they load against `budget`. */
export function startLoaders(scope: object, budget: ReplyBudget): void {
  loadersByScope.set(scope, { budget, byName: new Map() });
}

/**
 * Gathers the loads of one `name` within one scope into a single call of `loadAll`. A scope belongs
 * to one root field, so nothing cached outlives a mutation or reaches another viewer.
 */
export function loadBatched<Value>(
  scope: object,
  name: string,
  id: string,
  loadAll: LoadAll<Value>,
  rowsForEach = 1,
): Promise<Value | undefined> {
  const loaders = loadersByScope.get(scope);
  if (!loaders) throw new Error(`There is no way to load ${name} here.`);
  const { budget, byName } = loaders;
  const loader =
    byName.get(name) ??
    createMapLoader<unknown>((ids) => budget.load(() => loadAll(ids), countRows), {
      // Rows are counted after each batch, so no batch may pass the smallest limit by far.
      maxBatchSize: Math.ceil((2 * LIMITS.graphqlMutationRows) / rowsForEach),
      batchScheduleFn: (dispatch) => void budget.whenStarted().then(dispatch),
    });
  byName.set(name, loader);
  return loader.load(id) as Promise<Value | undefined>;
}

/** `loadBatched` for a nested list, of which each parent has one page. */
export function loadPage<Item>(
  scope: object,
  name: string,
  id: string,
  query: PageQuery,
  loadAll: LoadAll<Page<Item>>,
): Promise<Page<Item> | undefined> {
  return loadBatched(scope, `${name} ${JSON.stringify(query)}`, id, loadAll, pageSizeOf(query));
}

function countRows(loaded: ReadonlyMap<string, unknown>): number {
  const rows = sumBy([...loaded.values()], (one) => (one instanceof Page ? one.nodes.length : 1));
  return Math.max(rows, MIN_BATCH_ROWS);
}
