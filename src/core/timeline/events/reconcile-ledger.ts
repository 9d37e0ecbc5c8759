import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Transfer } from '../../../domain/rules/verdict.js';
import type { StoredDeed } from '../../../domain/timeline/timeline-source.js';
import type { LedgerLine } from './deed.events.js';

export interface LedgerChange {
  /** The lines to append: reversals, then new transfers. */
  readonly lines: LedgerLine[];
  /** The id of each transfer that is now in force. */
  readonly ledger: string[];
}

/**
 * The ledger is append-only. A transfer that the new verdict repeats stays, and the rest are
 * reversed.
 */
export function reconcileLedger(
  stored: StoredDeed | undefined,
  date: StoryDate,
  transfers: readonly Transfer[],
): LedgerChange {
  const inForce = new Map(
    stored?.verdict.transfers.map((transfer, index) => [stored.ledger[index] ?? '', transfer]),
  );
  const sameDate = isDeepStrictEqual(stored?.deed.date, date);
  const added: LedgerLine[] = [];
  const ledger = transfers.map((transfer) => {
    const [kept] =
      [...inForce].find(([, old]) => sameDate && isDeepStrictEqual(old, transfer)) ?? [];
    if (kept && inForce.delete(kept)) return kept;
    const id = randomUUID();
    added.push({ id, date, ...transfer, reverses: null });
    return id;
  });

  const reversals = [...inForce].map(([reverses, { from, to, given, received }]): LedgerLine => ({
    id: randomUUID(),
    date: stored?.deed.date ?? date,
    from: to,
    to: from,
    given: received,
    received: given,
    reason: 'reversal',
    reverses,
  }));
  return { lines: [...reversals, ...added], ledger };
}
