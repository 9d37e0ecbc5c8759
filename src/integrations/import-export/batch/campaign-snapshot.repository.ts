import { recordColumns } from '../../../core/records/record.sql.js';
import sql from 'sql-template-tag';
import type { WriteScope } from '../../../core/auth/scope.js';
import { CHARACTERS, type CharacterRecord } from '../../../modules/characters/character.record.js';
import { CHRONICLES, type ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import { ENTRIES, type EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import { PLACES, type PlaceRecord } from '../../../modules/places/place.record.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import { PLACED_DEED } from '../../../core/timeline/timeline.sql.js';
import { groupToMap } from './group-to-map.js';

/** What an import may alter, besides characters and places. */
export type EditableKinds = readonly (Facts['kind'] | 'entry')[];

/** What a campaign holds before an import, each kind in order of entry. */
export interface CampaignSnapshot {
  readonly characters: ReadonlyMap<string, CharacterRecord>;
  readonly places: ReadonlyMap<string, PlaceRecord>;
  readonly chronicles: readonly ChronicleRecord[];
  readonly entries: readonly EntryRecord[];
  /** By whom they are about. */
  readonly deeds: ReadonlyMap<string, readonly PlacedDeed[]>;
  /** How many are in each Game, oldest first. */
  readonly games: readonly { readonly game: number; readonly members: number }[];
}

export async function holdingsOf(
  { db, campaign }: WriteScope,
  reach: EditableKinds,
): Promise<CampaignSnapshot> {
  const own = sql`campaign_id = ${campaign.id}`;
  const written = sql`${own} AND ${reach.includes('entry')} ORDER BY entry`;
  const deeds = await db.rows<PlacedDeed>(sql`
    SELECT ${PLACED_DEED} FROM deeds d WHERE ${own} AND kind = ANY(${reach}) ORDER BY entry`);
  return {
    characters: byId(
      await db.rows(
        sql`SELECT ${recordColumns(CHARACTERS, 'c')} FROM characters c WHERE ${own} ORDER BY entry`,
      ),
    ),
    places: byId(
      await db.rows(
        sql`SELECT ${recordColumns(PLACES, 'p')} FROM places p WHERE ${own} ORDER BY entry`,
      ),
    ),
    chronicles: await db.rows(
      sql`SELECT ${recordColumns(CHRONICLES, 'c')} FROM chronicles c WHERE ${written}`,
    ),
    entries: await db.rows(
      sql`SELECT ${recordColumns(ENTRIES, 'e')} FROM entries e WHERE ${written}`,
    ),
    deeds: groupToMap(deeds, ({ facts }) =>
      'victim' in facts ? facts.victim : 'character' in facts ? facts.character : '',
    ),
    games: await db.rows(sql`
      SELECT game, count(*) AS members FROM lives
      WHERE ${own} AND game IS NOT NULL GROUP BY game ORDER BY game`),
  };
}

export function deedsAbout<Kind extends Facts['kind']>(
  { deeds }: CampaignSnapshot,
  character: string,
  kind: Kind,
): PlacedDeed<Extract<Facts, { kind: Kind }>>[] {
  return (deeds.get(character) ?? []).filter(
    (deed): deed is PlacedDeed<Extract<Facts, { kind: Kind }>> => deed.facts.kind === kind,
  );
}

function byId<Record extends { id: string }>(records: Record[]): Map<string, Record> {
  return new Map(records.map((record) => [record.id, record]));
}
