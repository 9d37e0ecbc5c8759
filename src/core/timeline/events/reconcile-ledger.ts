import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Transfer } from '../../../domain/rules/verdict.js';
import type { ReversedTransfer } from '../../../domain/timeline/timeline-edit.js';
import type { StoredDeed } from '../../../domain/timeline/timeline-source.js';
import type { LedgerLine } from './deed.events.js';

/**
 * The ledger is append-only: a transfer that the new verdict repeats stays, and the rest are
 * reversed. One that repeats a `reversed` transfer puts that in force again, under its old id.
 * Returns the lines to append, and the id of each transfer that is now in force.
 */
export function reconcileLedger(
  stored: StoredDeed | undefined,
  date: StoryDate,
  transfers: readonly Transfer[],
  reversed: readonly ReversedTransfer[] = [],
): { lines: LedgerLine[]; ledger: string[] } {
  const inForce = new Map(
    stored?.verdict.transfers.map((transfer, index) => [stored.ledger[index] ?? '', transfer]),
  );
  const sameDate = isDeepStrictEqual(stored?.deed.date, date);
  const reinstatable = new Set(reversed.filter((one) => isDeepStrictEqual(one.date, date)));
  const added: LedgerLine[] = [];
  const ledger = transfers.map((transfer) => {
    const [kept] =
      [...inForce].find(([, old]) => sameDate && isDeepStrictEqual(old, transfer)) ?? [];
    if (kept && inForce.delete(kept)) return kept;
    const line: LedgerLine = { id: randomUUID(), date, ...transfer, reverses: null };
    const old = [...reinstatable].find((one) => isDeepStrictEqual(one.transfer, transfer));
    if (old) reinstatable.delete(old);
    added.push(
      old ? { ...line, reason: 'reversal', reverses: old.reversalId, reinstates: old.id } : line,
    );
    return old?.id ?? line.id;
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
