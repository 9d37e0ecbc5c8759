import { Injectable } from '@nestjs/common';
import type { StoredEvent } from '../../../core/event-store/event.js';
import { Projection } from '../../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../../core/event-store/projections/row-changes.js';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import { hiddenWith } from '../../../core/visibility/audiences/audience-rule.js';
import { BEGINNING } from '../../../domain/dates/point.js';
import { EntryEntity, EntryVersionEntity, MentionEntity } from './entry.entity.js';
import { ENTRIES, type EntryEvent, type EntryRecord } from './entry.record.js';

@Injectable()
export class EntryProjection extends RecordProjection<EntryRecord> {
  readonly subject = ENTRIES.name;
  readonly tables = [EntryEntity, MentionEntity];
  override readonly audiences = [
    hiddenWith(
      EntryEntity,
      { table: 'chronicles', column: 'chronicle_id' },
      { table: 'characters', column: 'diarist_id' },
    ),
  ];

  protected project(entry: EntryRecord, setRows: SetRows): void {
    setRows(EntryEntity, { ...entry, point: entry.date?.start ?? BEGINNING });
    const mentions = entry.mentions.map(({ character: characterId, visibility, knownTo }) => ({
      entryId: entry.id,
      characterId,
      visibility,
      knownTo,
    }));
    setRows(MentionEntity, ...mentions);
  }
}

@Injectable()
export class EntryVersionProjection extends Projection<EntryEvent> {
  readonly subject = ENTRIES.name;
  readonly tables = [EntryVersionEntity];

  apply({ type, data, sequence }: StoredEvent<EntryEvent>, rows: RowChanges): void {
    // A deleted entry keeps its versions, since an undo may bring it back.
    if (type !== 'entry.deleted')
      rows.insert(EntryVersionEntity, sequence, { sequence, entryId: data.id });
  }
}
