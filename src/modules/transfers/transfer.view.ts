import { toDateView } from '../../core/api/fields/date.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { TransferEntity } from '../../core/timeline/entities/transfer.entity.js';
import type { Account as StoredAccount } from '../../domain/rules/verdict.js';
import type { Account, Transfer } from './transfer.dto.js';

export function toAccountView(stored: StoredAccount, people: ReferenceMap): Account {
  return { account: stored.account, character: people.get(stored.character) };
}

export function toTransferView(row: TransferEntity, people: ReferenceMap): Transfer {
  const { id, reason, deedId, fromCharacter, toCharacter, inForce, reverses } = row;
  // A birth has the id of its character, and is not shown as a deed.
  const isBirth = deedId === fromCharacter || deedId === toCharacter;
  return {
    id,
    from: toAccountView({ account: row.fromAccount, character: fromCharacter }, people),
    to: toAccountView({ account: row.toAccount, character: toCharacter }, people),
    given: { pool: row.givenPool, amount: row.givenAmount },
    received: { pool: row.receivedPool, amount: row.receivedAmount },
    reason,
    deed: isBirth ? null : deedId,
    date: toDateView(row.date),
    inForce,
    reverses,
  };
}
