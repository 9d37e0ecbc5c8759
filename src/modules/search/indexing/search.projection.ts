import type { BaseRecord, RecordKind } from '../../../core/records/record-kind.js';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import type { RecordName } from '../../../core/records/record-tables.js';
import { toVectors } from './lexemes.js';
import { SearchDocumentEntity } from './search-document.entity.js';

/** Keeps the search documents of one kind of record. */
export class SearchProjection extends RecordProjection<BaseRecord> {
  readonly subject: RecordName;
  readonly tables = [SearchDocumentEntity];

  constructor(private readonly kind: RecordKind) {
    super();
    this.subject = kind.name;
  }

  protected project(record: BaseRecord, setRows: SetRows): void {
    const { id, entry } = record;
    const rows = (this.kind.search?.toDocuments(record) ?? [])
      .flatMap(({ visibility, knownTo, subjectId = null, chronicleId = null, ...texts }) =>
        toVectors(texts).map((lexemes) => ({
          visibility,
          knownTo,
          subjectId,
          chronicleId,
          lexemes,
        })),
      )
      .map((row, ordinal) => ({ id, ordinal, type: this.subject, entry, ...row }));
    setRows(SearchDocumentEntity, ...rows);
  }
}
