import DataLoader from 'dataloader';

export type LookUp<Row> = (key: string) => Promise<Row | undefined>;

/**
 * Lets the requests that arrive together share one query. Nothing is kept, and the query starts
 * after the last of them has asked, so each answer is as fresh as a query of its own would be.
 */
export function sharedLookUp<Row>(
  findAll: (keys: readonly string[]) => Promise<ReadonlyMap<string, Row>>,
): LookUp<Row> {
  const loader = new DataLoader<string, Row | undefined>(
    async (keys) => {
      const found = await findAll([...new Set(keys)]);
      return keys.map((key) => found.get(key));
    },
    { cache: false, batchScheduleFn: setImmediate },
  );
  return (key) => loader.load(key);
}
