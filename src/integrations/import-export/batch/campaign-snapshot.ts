import type { Facts } from '../../../domain/rules/facts.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import type { EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';

/** The kinds of deed or record that an import may change, besides characters and places. */
export type EditableKinds = readonly (Facts['kind'] | 'entry')[];

/** A campaign's stored records and deeds before an import, each kind in order of entry. */
export interface CampaignSnapshot {
  readonly characters: ReadonlyMap<string, CharacterRecord>;
  readonly places: ReadonlyMap<string, PlaceRecord>;
  readonly chronicles: readonly ChronicleRecord[];
  readonly entries: readonly EntryRecord[];
  /** By the id of the victim, or of the character whom the deed is about. */
  readonly deeds: ReadonlyMap<string, readonly PlacedDeed[]>;
  /** The number of members of each Game, the oldest Game first. */
  readonly games: readonly { readonly game: number; readonly members: number }[];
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
