import { externalNamesOf, type WithExternalIds } from '../../domain/text/external-names.js';
import { PUBLIC, secrecyOf } from '../../domain/visibility.js';
import type { RowValues } from '../event-store/projections/row-changes.js';
import { AnyRecordProjection } from '../records/any-record-projection.js';
import { ExternalNameEntity, toExternalKey } from './external-name.entity.js';

/** Keeps the index of the external ids of one kind of record. */
export class ExternalNameProjection extends AnyRecordProjection<ExternalNameEntity> {
  readonly tables = [ExternalNameEntity] as const;

  protected toRows(
    recordId: string,
    record: WithExternalIds | object,
  ): RowValues<ExternalNameEntity>[] | undefined {
    if (!('externalIds' in record)) return undefined;
    const names = [
      ...externalNamesOf(record).map((name) => ({ name, isMerged: false, ...PUBLIC })),
      ...(record.mergedFrom ?? []).flatMap((merged) =>
        externalNamesOf(merged).map((name) => ({ name, isMerged: true, ...secrecyOf(merged) })),
      ),
    ];
    return names.map(({ name, ...row }, ordinal) => ({
      recordId,
      ordinal,
      type: this.subject,
      key: toExternalKey(name),
      ...row,
    }));
  }
}
