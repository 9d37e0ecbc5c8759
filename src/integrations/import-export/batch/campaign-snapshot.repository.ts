import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { WriteScope } from '../../../core/auth/scope.js';
import type { BaseRecord, RecordKind } from '../../../core/records/record-kind.js';
import { RECORD_TABLES } from '../../../core/records/record-tables.js';
import { recordColumns } from '../../../core/records/record.sql.js';
import { PLACED_DEED } from '../../../core/timeline/timeline.sql.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import { CHARACTERS, type CharacterRecord } from '../../../modules/characters/character.record.js';
import { CHRONICLES, type ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import { ENTRIES, type EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import { GROUPS, type GroupRecord } from '../../../modules/groups/group.record.js';
import { PLACES, type PlaceRecord } from '../../../modules/places/place.record.js';
import {
  RELATIONSHIPS,
  type RelationshipRecord,
} from '../../../modules/relationships/relationship.record.js';
import {
  STORY_EVENTS,
  type StoryEventRecord,
} from '../../../modules/story-events/story-event.record.js';

/** The kinds of deed or record that an import may change, besides characters and places. */
export type EditableKinds = readonly (
  Facts['kind'] | 'entry' | 'group' | 'relationship' | 'story-event'
)[];

export interface Ending {
  readonly kind: Facts['kind'];
  readonly date: StoryDate;
}

/** A campaign's stored records and deeds before an import, each kind in order of entry. */
export interface CampaignSnapshot {
  readonly characters: ReadonlyMap<string, CharacterRecord>;
  readonly places: ReadonlyMap<string, PlaceRecord>;
  readonly chronicles: readonly ChronicleRecord[];
  readonly entries: readonly EntryRecord[];
  readonly groups: ReadonlyMap<string, GroupRecord>;
  readonly relationships: ReadonlyMap<string, RelationshipRecord>;
  readonly storyEvents: ReadonlyMap<string, StoryEventRecord>;
  /** If deaths are editable: the deed of any kind that ends each life, by the character's id. */
  readonly endings: ReadonlyMap<string, Ending>;
  /** If births are editable: the characters whom a deed other than a First Death made immortal. */
  readonly awakenedIds: ReadonlySet<string>;
  /** By the id of the victim, or of the character whom the deed is about. */
  readonly deeds: Readonly<Record<string, PlacedDeed[]>>;
  /** The number of members of each Game, the oldest Game first. */
  readonly games: readonly { readonly game: number; readonly members: number }[];
}

@Injectable()
export class CampaignSnapshotRepository {
  async load({ db, campaign }: WriteScope, kinds: EditableKinds): Promise<CampaignSnapshot> {
    const own = sql`campaign_id = ${campaign.id}`;
    const list = <Data extends BaseRecord>(kind: RecordKind<Data>, where = own): Promise<Data[]> =>
      db.rows(sql`
        SELECT ${recordColumns(kind, 'r')} FROM ${raw(RECORD_TABLES[kind.name])} r
        WHERE ${where} ORDER BY entry`);
    const ifEditable = (kind: EditableKinds[number]): Sql =>
      sql`${own} AND ${kinds.includes(kind)}`;
    const endings = await db.rows<Ending & { id: string }>(sql`
      SELECT unnest(dies) AS id, kind, date FROM deeds WHERE ${ifEditable('death')}`);
    const awakened = await db.rows<{ id: string }>(sql`
      SELECT character_id AS id FROM lives
      WHERE ${ifEditable('birth')} AND waking_id IS NOT NULL AND first_death_id IS NULL`);
    const deeds = await db.rows<PlacedDeed>(sql`
      SELECT ${PLACED_DEED} FROM deeds d WHERE ${own} AND kind = ANY(${kinds}) ORDER BY entry`);
    return {
      characters: byId(await list(CHARACTERS)),
      places: byId(await list(PLACES)),
      chronicles: await list(CHRONICLES),
      entries: await list(ENTRIES, ifEditable('entry')),
      groups: byId(await list(GROUPS, ifEditable('group'))),
      relationships: byId(await list(RELATIONSHIPS, ifEditable('relationship'))),
      storyEvents: byId(await list(STORY_EVENTS, ifEditable('story-event'))),
      endings: byId(endings),
      awakenedIds: new Set(awakened.map(({ id }) => id)),
      deeds: groupBy(deeds, ({ facts }) =>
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
