import type { Type } from '@nestjs/common';
import type { StoredEvent } from '../event-store/event.js';
import { Projection } from '../event-store/projections/projection.js';
import type { RowChanges, RowValues } from '../event-store/projections/row-changes.js';
import type { BaseRecord } from './record-kind.js';

/** Sets all of one record's rows in a table. */
export type SetRows = <Row extends object>(table: Type<Row>, ...rows: RowValues<Row>[]) => void;

/** The projection of tables whose rows each belong to one record, and are deleted with it. */
export abstract class RecordProjection<Data extends BaseRecord> extends Projection {
  protected abstract project(record: Data, setRows: SetRows): void;

  apply({ type, data }: StoredEvent, rows: RowChanges): void {
    const record = data as Data;
    if (type.endsWith('.deleted')) {
      for (const table of this.tables) rows.remove(table, record.id);
      return;
    }
    // A new record has no rows to delete first.
    const write = type.endsWith('.created') ? 'insert' : 'replace';
    this.project(record, (table, ...values) => rows[write](table, record.id, ...values));
  }
}
