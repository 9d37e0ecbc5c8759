import DataLoader from 'dataloader';

/** A DataLoader over a query that returns its rows by key. A key with no row loads as undefined. */
export function createMapLoader<Row>(
  findAll: (keys: readonly string[]) => Promise<ReadonlyMap<string, Row>>,
  options?: DataLoader.Options<string, Row | undefined>,
): DataLoader<string, Row | undefined> {
  return new DataLoader(async (keys) => {
    const found = await findAll([...new Set(keys)]);
    return keys.map((key) => found.get(key));
  }, options);
}

/**
 * Loader options that let concurrent requests share one query. Nothing is cached, and the query
 * starts after the last request has asked, so each answer is as fresh as a query of its own.
 */
export const ACROSS_REQUESTS = { cache: false, batchScheduleFn: setImmediate };
