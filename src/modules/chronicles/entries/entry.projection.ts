import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { StoredEvent } from '../../../core/event-store/event.js';
import { Projection } from '../../../core/event-store/projections/projection.js';
import type { Derivation, RowChanges } from '../../../core/event-store/projections/row-changes.js';
import { BEGINNING } from '../../../domain/dates/point.js';
import { EntryEntity } from './entry.entity.js';
import type { EntryEvent } from './entry.record.js';
import { MentionEntity } from './mention.entity.js';
import { VersionEntity } from './entry-version.entity.js';

const dropVersions: Derivation = (campaignId, entries) =>
  sql`DELETE FROM entry_versions WHERE campaign_id = ${campaignId} AND entry_id = ANY(${entries})`;

@Injectable()
export class EntryProjection extends Projection<EntryEvent> {
  readonly subject = 'entry';
  readonly tables = [EntryEntity, MentionEntity, VersionEntity];
  override readonly indexedTables = [VersionEntity];

  apply({ type, data, sequence }: StoredEvent<EntryEvent>, rows: RowChanges): void {
    const { id: entryId } = data;
    if (type === 'entry.deleted') {
      rows.remove(EntryEntity, entryId);
      rows.remove(MentionEntity, entryId);
      rows.derive(dropVersions, [entryId]);
      return;
    }
    const put = type === 'entry.created' ? 'insert' : 'replace';
    rows[put](EntryEntity, entryId, { ...data, point: data.date?.start ?? BEGINNING });
    const mentions = data.mentions.map(({ character: characterId, visibility }) => ({
      entryId,
      characterId,
      visibility,
    }));
    rows[put](MentionEntity, entryId, ...mentions);
    rows.insert(VersionEntity, sequence, { sequence, entryId });
  }
}
