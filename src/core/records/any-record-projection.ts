import type { Deed } from '../../domain/timeline/deed.js';
import type { StoredEvent } from '../event-store/event.js';
import { Projection } from '../event-store/projections/projection.js';
import type { RowChanges, RowValues, Table } from '../event-store/projections/row-changes.js';
import type { RecordName } from './record-tables.js';

const CREATES = /\.(created|recorded|filed|opened|challenged)$/;
const DELETES = /\.(deleted|retracted)$/;

/** The projection of a table that indexes what every record, deed and duel has. Each kind has one. */
export abstract class AnyRecordProjection<Row extends object> extends Projection {
  abstract override readonly tables: readonly [Table<Row>];

  constructor(readonly subject: RecordName) {
    super();
  }

  /** Gives undefined for an event that lacks the indexed fields, such as a duel's exchange. */
  protected abstract toRows(id: string, record: object): RowValues<Row>[] | undefined;

  apply({ type, data }: StoredEvent, rows: RowChanges): void {
    const [table] = this.tables;
    const { id, deed } = data as { id: string; deed?: Deed };
    // A birth has its character's id, and must leave the character's rows alone.
    if (deed?.facts.kind === 'birth') return;
    if (DELETES.test(type)) return rows.remove(table, id);
    const values = this.toRows(id, deed ?? data);
    if (!values) return;
    // A new record has no rows to delete first.
    if (!CREATES.test(type)) rows.replace(table, id, ...values);
    else if (values.length > 0) rows.insert(table, id, ...values);
  }
}
