import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { BEGINNING } from '../../dates/point.js';
import type { Logged } from '../../log/event.js';
import { Projection } from '../../log/projecting/projection.js';
import type { Derivation, RowChanges } from '../../log/projecting/row-changes.js';
import { EntryRow, type EntryRecord } from './entry.table.js';
import { MentionRow } from './mention.table.js';
import { VersionRow } from './version.table.js';

export type EntryEvent =
  | { readonly type: 'entry.created' | 'entry.updated'; readonly data: EntryRecord }
  | { readonly type: 'entry.deleted'; readonly data: { readonly id: string } };

const dropVersions: Derivation = (campaignId, entries) =>
  sql`DELETE FROM entry_versions WHERE campaign_id = ${campaignId} AND entry_id = ANY(${entries})`;

@Injectable()
export class EntryProjection extends Projection<EntryEvent> {
  readonly subject = 'entry';
  readonly tables = [EntryRow, MentionRow, VersionRow];
  override readonly searched = [VersionRow];

  apply({ type, data, sequence }: Logged<EntryEvent>, rows: RowChanges): void {
    const { id: entryId } = data;
    if (type === 'entry.deleted') {
      rows.remove(EntryRow, entryId);
      rows.remove(MentionRow, entryId);
      rows.derive(dropVersions, [entryId]);
      return;
    }
    const put = type === 'entry.created' ? 'insert' : 'replace';
    rows[put](EntryRow, entryId, { ...data, point: data.date?.start ?? BEGINNING });
    const mentions = data.mentions.map(({ character: characterId, visibility }) => ({
      entryId,
      characterId,
      visibility,
    }));
    rows[put](MentionRow, entryId, ...mentions);
    rows.insert(VersionRow, sequence, { sequence, entryId });
  }
}
