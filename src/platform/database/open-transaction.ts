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
