import { hasPassages, withSearchTexts } from '../../../core/prose/prose-kind.js';
import type { BaseRecord, RecordKind, SearchDocument } from '../../../core/records/record-kind.js';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import { RECORD_TABLES, type RecordName } from '../../../core/records/record-tables.js';
import { storesAudience } from '../../../core/visibility/audiences/audience-column.js';
import { hiddenWith } from '../../../core/visibility/audiences/audience-rule.js';
import { atLevel } from '../../../domain/visibility.js';
import { SEARCHED_KINDS } from '../../record-kinds.js';
import { toVectors } from './lexemes.js';
import { SearchDocumentEntity } from './search-document.entity.js';

/** A document is hidden along with its record. */
const DOCUMENT_AUDIENCES = hiddenWith(
  SearchDocumentEntity,
  ...SEARCHED_KINDS.filter(({ entity }) => storesAudience(entity)).map(({ name }) => ({
    table: RECORD_TABLES[name],
    column: 'id',
    type: name,
  })),
);

/** Keeps the search documents of one kind of record. */
export class SearchProjection extends RecordProjection<BaseRecord> {
  readonly subject: RecordName;
  readonly tables = [SearchDocumentEntity];
  override readonly audiences = [DOCUMENT_AUDIENCES];

  constructor(private readonly kind: RecordKind) {
    super();
    this.subject = kind.name;
  }

  protected project(record: BaseRecord, setRows: SetRows): void {
    const { id, entry } = record;
    const rows = this.toDocuments(record)
      .flatMap(({ visibility, knownTo, ...texts }) =>
        toVectors(texts).map((lexemes) => ({ visibility, knownTo, lexemes })),
      )
      .map((row, ordinal) => ({ id, ordinal, type: this.subject, entry, ...row }));
    setRows(SearchDocumentEntity, ...rows);
  }

  /** Passages are only in documents of their own, for the Storyteller. */
  private toDocuments(record: BaseRecord): SearchDocument[] {
    const { kind } = this;
    const open = kind.search?.toDocuments(withSearchTexts(kind, record, 'others')) ?? [];
    if (!hasPassages(kind, record)) return open;
    const whole = kind.search?.toDocuments(withSearchTexts(kind, record, 'storyteller')) ?? [];
    return [...open, ...whole.map((document) => ({ ...document, ...atLevel('storyteller') }))];
  }
}
