import { Injectable } from '@nestjs/common';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import type { UndoEvent } from './undo.events.js';
import { UndoneRevisionEntity } from './undone-revision.entity.js';

@Injectable()
export class UndoneRevisionProjection extends Projection<UndoEvent> {
  readonly subject = 'revision';
  readonly tables = [UndoneRevisionEntity];

  apply({ type, data }: UndoEvent, rows: RowChanges): void {
    if (type === 'revision.undone') rows.replace(UndoneRevisionEntity, data.id, data);
    else rows.remove(UndoneRevisionEntity, data.id);
  }
}
