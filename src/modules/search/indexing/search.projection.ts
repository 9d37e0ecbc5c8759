import type { StoredEvent } from '../../../core/event-store/event.js';
import { Projection } from '../../../core/event-store/projections/projection.js';
import type { RowChanges, RowValues } from '../../../core/event-store/projections/row-changes.js';
import type { AudienceRule } from '../../../core/event-store/projections/stored-audience.js';
import type { BaseRecord } from '../../../core/records/record-kind.js';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import { RECORD_TABLES, type RecordName } from '../../../core/records/record-tables.js';
import type { DeedEvent } from '../../../core/timeline/events/deed.events.js';
import { storesAudience } from '../../../core/visibility/audiences/audience-column.js';
import { hiddenWith } from '../../../core/visibility/audiences/audience-rule.js';
import { PUBLIC } from '../../../domain/visibility.js';
import type { DuelEvent } from '../../duels/duel.events.js';
import { RECORD_KINDS } from '../../record-kinds.js';
import { searchedKindOf, type SearchType } from '../searched-texts.js';
import { toDocuments, type SearchDocument } from './documents.js';
import { toVectors } from './lexemes.js';
import { SearchDocumentEntity } from './search-document.entity.js';

const KINDS_WITH_AUDIENCE = RECORD_KINDS.filter(({ entity }) => storesAudience(entity));
const RECORDS = [...KINDS_WITH_AUDIENCE.map(({ name }) => name), 'duel' as const].map((type) => ({
  table: RECORD_TABLES[type],
  column: 'id',
  type,
}));
const PERSON = { table: 'characters', column: 'character_id' };

/** A document is hidden along with its record, and with the character that it names. */
const DOCUMENT_AUDIENCES: AudienceRule = {
  ...hiddenWith(SearchDocumentEntity, ...RECORDS, PERSON),
  sources: [
    ...RECORDS,
    { ...PERSON, via: ['memberships', 'group_id'] },
    { ...PERSON, via: ['story_event_people', 'story_event_id'] },
    { table: 'characters', column: 'victor_id', via: ['reports', 'id'] },
  ],
};

/** Keeps the search documents of one kind of record. */
export class SearchProjection extends RecordProjection<BaseRecord> {
  readonly tables = [SearchDocumentEntity];
  override readonly audiences = [DOCUMENT_AUDIENCES];

  constructor(readonly subject: RecordName) {
    super();
  }

  protected project(record: BaseRecord, setRows: SetRows): void {
    setRows(
      SearchDocumentEntity,
      ...toRows(this.subject, record, toDocuments(searchedKindOf(this.subject), record)),
    );
  }
}

/** Keeps the search documents of deeds. A birth has none, and its id is its character's. */
export class DeedSearchProjection extends Projection<DeedEvent> {
  readonly subject = 'deed';
  readonly tables = [SearchDocumentEntity];

  apply({ type, data }: StoredEvent<DeedEvent>, rows: RowChanges): void {
    if (!('deed' in data) || data.deed.facts.kind === 'birth') return;
    if (type === 'deed.retracted') return rows.remove(SearchDocumentEntity, data.id);
    const { facts, ...deed } = data.deed;
    const name = facts.kind;
    const [kind, record] = [searchedKindOf(name), { ...facts, ...deed }];
    const documents = toRows(name, record, toDocuments(kind, record));
    if (type !== 'deed.recorded') rows.replace(SearchDocumentEntity, data.id, ...documents);
    else if (documents.length > 0) rows.insert(SearchDocumentEntity, data.id, ...documents);
  }
}

/** Keeps the search documents of duels, which take their whole audience from the duel's row. */
export class DuelSearchProjection extends Projection<DuelEvent> {
  readonly subject = 'duel';
  readonly tables = [SearchDocumentEntity];

  apply({ type, data }: DuelEvent, rows: RowChanges): void {
    if (type === 'duel.deleted') return rows.remove(SearchDocumentEntity, data.id);
    if (!('tags' in data)) return;
    const documents = toDocuments(searchedKindOf('duel'), { ...data, ...PUBLIC });
    rows.replace(SearchDocumentEntity, data.id, ...toRows('duel', data, documents));
  }
}

/** What has no words has no rows. */
function toRows(
  type: SearchType,
  { id, entry }: Pick<BaseRecord, 'id' | 'entry'>,
  documents: readonly SearchDocument[],
): RowValues<SearchDocumentEntity>[] {
  return documents
    .flatMap((document) => {
      const { visibility, knownTo, characterId = null } = document;
      return toVectors(document).map((words) => ({ visibility, knownTo, characterId, ...words }));
    })
    .map((row, ordinal) => ({ id, ordinal, type, entry, ...row }));
}
