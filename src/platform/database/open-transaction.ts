import type { Db } from './db.js';

/** A transaction that stays open until its holder calls `commit` or `rollBack`, exactly once. */
export interface OpenTransaction {
  readonly db: Db;
  commit(): Promise<void>;
  rollBack(): Promise<void>;
}

/** Keeps the transaction that `transact` starts open, for work that does not fit in one callback. */
export function holdOpen(
  transact: (work: (db: Db) => Promise<void>) => Promise<void>,
): Promise<OpenTransaction> {
  return new Promise((opened, failedToOpen) => {
    const ended: Promise<void> = transact(
      (db) =>
        new Promise((succeed, fail) => {
          opened({
            db,
            commit() {
              succeed();
              return ended;
            },
            rollBack() {
              fail(new Error('The transaction was abandoned.'));
              return ended.catch(() => {});
            },
          });
        }),
    );
    ended.catch(failedToOpen);
  });
}

/** Runs `work` in a transaction and rolls that back, which also frees the locks that it took. */
export async function withRollback<Result>(
  db: Db,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  const transaction = await holdOpen((held) => db.transaction(held));
  try {
    return await work(transaction.db);
  } finally {
    await transaction.rollBack();
  }
}
