import { createHash } from 'node:crypto';
import type { TransferEntity } from '../../../core/timeline/entities/transfer.entity.js';
import type { Transfer } from '../../../domain/rules/verdict.js';

/**
 * The ids of a masked verdict's transfers. A hidden write can replace a deed's stored transfers, and
 * a new id would betray that write. So each takes the id of the oldest stored transfer that is the
 * same, or else of the oldest between the same accounts. `stored` is in order of entry.
 */
export function toMaskedLedger(
  deedId: string,
  transfers: readonly Transfer[],
  stored: readonly TransferEntity[],
): string[] {
  const unused = new Set(stored);
  return transfers.map(({ from, to, given, received }, line) => {
    const similar = [...unused].filter(
      (row) =>
        row.fromAccount === from.account &&
        row.fromCharacter === (from.character ?? null) &&
        row.toAccount === to.account &&
        row.toCharacter === (to.character ?? null),
    );
    const same = similar.find(
      (row) => row.givenAmount === given.amount && row.receivedAmount === received.amount,
    );
    const row = same ?? similar[0];
    if (!row) return stableUuid(`${deedId} ${line}`);
    unused.delete(row);
    return row.id;
  });
}

/** An id that looks like any random one, but is the same on every read. */
function stableUuid(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
}
