import { Injectable } from '@nestjs/common';
import sql, { raw } from 'sql-template-tag';
import type { WriteScope } from '../../../core/auth/scope.js';
import type { BaseRecord, RecordKind } from '../../../core/records/record-kind.js';
import { RECORD_TABLES } from '../../../core/records/record-tables.js';
import { recordColumns } from '../../../core/records/record.sql.js';
import { PLACED_DEED } from '../../../core/timeline/timeline.sql.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import { CHARACTERS } from '../../../modules/characters/character.record.js';
import { CHRONICLES } from '../../../modules/chronicles/chronicle.record.js';
import { ENTRIES } from '../../../modules/chronicles/entries/entry.record.js';
import { PLACES } from '../../../modules/places/place.record.js';
import type { CampaignSnapshot, EditableKinds } from './campaign-snapshot.js';
import { groupToMap } from './group-to-map.js';

@Injectable()
export class CampaignSnapshotRepository {
  async load({ db, campaign }: WriteScope, kinds: EditableKinds): Promise<CampaignSnapshot> {
    const own = sql`campaign_id = ${campaign.id}`;
    const list = <Data extends BaseRecord>(kind: RecordKind<Data>, where = own): Promise<Data[]> =>
      db.rows(sql`
        SELECT ${recordColumns(kind, 'r')} FROM ${raw(RECORD_TABLES[kind.name])} r
        WHERE ${where} ORDER BY entry`);
    const ifEditable = sql`${own} AND ${kinds.includes('entry')}`;
    const deeds = await db.rows<PlacedDeed>(sql`
      SELECT ${PLACED_DEED} FROM deeds d WHERE ${own} AND kind = ANY(${kinds}) ORDER BY entry`);
    return {
      characters: byId(await list(CHARACTERS)),
      places: byId(await list(PLACES)),
      chronicles: await list(CHRONICLES, ifEditable),
      entries: await list(ENTRIES, ifEditable),
      deeds: groupToMap(deeds, ({ facts }) =>
        'victim' in facts ? facts.victim : 'character' in facts ? facts.character : '',
      ),
      games: await db.rows(sql`
        SELECT game, count(*) AS members FROM lives
        WHERE ${own} AND game IS NOT NULL GROUP BY game ORDER BY game`),
    };
  }
}

function byId<Record extends { id: string }>(records: Record[]): Map<string, Record> {
  return new Map(records.map((record) => [record.id, record]));
}
