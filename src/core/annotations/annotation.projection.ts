import { uniqBy } from 'es-toolkit';
import type { Annotations } from '../../domain/annotations.js';
import type { RowValues } from '../event-store/projections/row-changes.js';
import { AnyRecordProjection } from '../records/any-record-projection.js';
import { AnnotationEntity } from './annotation.entity.js';
import { toIndexKey } from './index-key.js';

/** Keeps the index of the tags and fields of one kind of record. */
export class AnnotationProjection extends AnyRecordProjection<AnnotationEntity> {
  readonly tables = [AnnotationEntity] as const;

  protected toRows(
    recordId: string,
    record: Annotations | object,
  ): RowValues<AnnotationEntity>[] | undefined {
    if (!('tags' in record)) return undefined;
    const { tags, fields } = record;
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
