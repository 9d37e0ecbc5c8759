import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { CharacterKind, Sheet } from '../../../domain/rules/character-state.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import type { CampaignSettings } from '../../../modules/campaigns/campaign.events.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import type { EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import type { DuelRecord } from '../../../modules/duels/duel.entity.js';
import type { ExchangeRecord } from '../../../modules/duels/duel.events.js';
import type { GroupRecord } from '../../../modules/groups/group.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { RECORD_KINDS } from '../../../modules/record-kinds.js';
import type { RelationshipRecord } from '../../../modules/relationships/relationship.record.js';
import type { ReportRecord } from '../../../modules/reports/report.record.js';
import type { StoryEventRecord } from '../../../modules/story-events/story-event.record.js';

interface RecordByKind {
  character: CharacterRecord;
  place: PlaceRecord;
  group: GroupRecord;
  chronicle: ChronicleRecord;
  entry: EntryRecord;
  report: ReportRecord;
  'story-event': StoryEventRecord;
  relationship: RelationshipRecord;
}

/** A new kind of record does not compile until each step of a fork says what becomes of it. */
export type StoryRecords = {
  readonly [Name in (typeof RECORD_KINDS)[number]['name']]: readonly RecordByKind[Name][];
};

/** The deed that ended a life. It need not be among the story's deeds. */
export interface LifeEnd {
  readonly deedId: string;
  readonly entry: number;
  readonly date: StoryDate;
  readonly position: string;
  readonly isSecret: boolean;
}

/** What the source's timeline says of a character, to the story's reader and by its last date. */
export interface Life {
  readonly kind: CharacterKind;
  /** The deed that made an immortal of the character. It need not be among the story's deeds. */
  readonly waking: { readonly deedId: string; readonly isSecret: boolean } | null;
  readonly end: LifeEnd | null;
  /** Null if the starting sheet is to be made again, from the character's `statedSheet`. */
  readonly sheet: Sheet | null;
}

/** A deed without its verdict. An empty `seed` is one that the reader may not know. */
export interface StoryDeed extends Deed {
  /** Sorts the deeds in the source's order. */
  readonly position: string;
}

export interface StoryDuel extends DuelRecord {
  readonly exchanges: readonly ExchangeRecord[];
  /** False if the fighters' sheets were left out, and stand-ins are to take their place. */
  readonly hasSheets: boolean;
}

/** All that a campaign holds at one time, without its history or anything that rules derive. */
export interface Story {
  readonly settings: CampaignSettings;
  readonly records: StoryRecords;
  /** By character. One who is not born by the story's last date has none. */
  readonly lives: ReadonlyMap<string, Life>;
  /** Without births, which follow from the characters. */
  readonly deeds: readonly StoryDeed[];
  readonly duels: readonly StoryDuel[];
  /** Whether each deed must end the same lives as in the source. Other rules may decide otherwise. */
  readonly keepsFates: boolean;
}
