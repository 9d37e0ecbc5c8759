import { uniqBy } from 'es-toolkit';
import type { Annotations } from '../../domain/annotations.js';
import type { Deed } from '../../domain/timeline/deed.js';
import type { StoredEvent } from '../event-store/event.js';
import { Projection } from '../event-store/projections/projection.js';
import type { RowChanges, RowValues } from '../event-store/projections/row-changes.js';
import type { RecordName } from '../records/record-tables.js';
import { AnnotationEntity, toIndexKey } from './annotation.entity.js';

/** A deed's events hold it under `deed`. Some events, such as a duel's moves, hold no annotations. */
type EventData = { readonly id: string; readonly deed?: Deed } & (Annotations | object);

const CREATES = /\.(created|recorded|filed|opened)$/;
const DELETES = /\.(deleted|retracted)$/;

/** Keeps the index of the tags and fields of one kind of record. */
export class AnnotationProjection extends Projection {
  readonly tables = [AnnotationEntity];

  constructor(readonly subject: RecordName) {
    super();
  }

  apply({ type, data }: StoredEvent, rows: RowChanges): void {
    const { id, deed } = data as EventData;
    // A birth has its character's id, and must leave the character's rows alone.
    if (deed?.facts.kind === 'birth') return;
    if (DELETES.test(type)) return rows.remove(AnnotationEntity, id);

    const record = deed ?? (data as EventData);
    if (!('tags' in record)) return;
    const values = this.toRows(id, record);
    if (!CREATES.test(type)) rows.replace(AnnotationEntity, id, ...values);
    else if (values.length > 0) rows.insert(AnnotationEntity, id, ...values);
  }

  private toRows(recordId: string, { tags, fields }: Annotations): RowValues<AnnotationEntity>[] {
    const named = [
      ...uniqBy(tags, toIndexKey).map((tag) => [null, tag] as const),
      ...Object.entries(fields).map(([name, value]) => [toIndexKey(name), value] as const),
    ];
    return named.map(([name, value], ordinal) => ({
      recordId,
      ordinal,
      type: this.subject,
      name,
      value: toIndexKey(String(value)),
      isText: typeof value === 'string',
      label: String(value),
    }));
  }
}
