import { Injectable } from '@nestjs/common';
import type { StoredEvent } from '../../event-store/event.js';
import { Projection } from '../../event-store/projections/projection.js';
import type { RowChanges } from '../../event-store/projections/row-changes.js';
import { TransferEntity } from '../entities/transfer.entity.js';
import type { TransferEvent } from './deed.events.js';

@Injectable()
export class TransferProjection extends Projection<TransferEvent> {
  readonly subject = 'quickening';
  readonly tables = [TransferEntity];

  apply({ data, sequence }: StoredEvent<TransferEvent>, rows: RowChanges): void {
    data.transfers.forEach((transfer, line) => {
      const { id, date, from, to, given, received, reason, reverses, reinstates } = transfer;
      if (reinstates) rows.patch(TransferEntity, reinstates, { inForce: true });
      else if (reverses) rows.patch(TransferEntity, reverses, { inForce: false });
      rows.insert(TransferEntity, id, {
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
