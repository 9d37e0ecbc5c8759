import { Injectable } from '@nestjs/common';
import type { Logged } from '../../log/event.js';
import { Projection } from '../../log/projecting/projection.js';
import type { RowChanges } from '../../log/projecting/row-changes.js';
import { TransferRow } from '../tables/transfer.table.js';
import type { TransferEvent } from './deed.events.js';

@Injectable()
export class TransferProjection extends Projection<TransferEvent> {
  readonly subject = 'quickening';
  readonly tables = [TransferRow];

  apply({ data, sequence }: Logged<TransferEvent>, rows: RowChanges): void {
    data.transfers.forEach(({ id, date, from, to, given, received, reason, reverses }, line) => {
      if (reverses) rows.patch(TransferRow, reverses, { inForce: false });
      rows.insert(TransferRow, id, {
        id,
        sequence,
        line,
        deedId: data.deed,
        date,
        fromAccount: from.account,
        fromCharacter: from.character,
        toAccount: to.account,
        toCharacter: to.character,
        givenPool: given.pool,
        givenAmount: given.amount,
        receivedPool: received.pool,
        receivedAmount: received.amount,
        reason,
        reverses,
        inForce: reverses === null,
      });
    });
  }
}
