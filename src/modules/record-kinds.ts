import type { RecordKind } from '../core/records/record-kind.js';
import { CHARACTERS } from './characters/character.record.js';
import { CHRONICLES } from './chronicles/chronicle.record.js';
import { ENTRIES } from './chronicles/entries/entry.record.js';
import { GROUPS } from './groups/group.record.js';
import { PLACES } from './places/place.record.js';
import { RELATIONSHIPS } from './relationships/relationship.record.js';
import { REPORTS } from './reports/report.record.js';
import { STORY_EVENTS } from './story-events/story-event.record.js';

/** Every kind of record. Search lists hits that match equally well in this order. */
export const RECORD_KINDS = [
  CHARACTERS,
  PLACES,
  GROUPS,
  CHRONICLES,
  ENTRIES,
  REPORTS,
  STORY_EVENTS,
  RELATIONSHIPS,
] as const;

export const LINKABLE_KINDS: readonly RecordKind[] = RECORD_KINDS.filter(
  ({ linkable }) => linkable,
);

export const PROSE_KINDS: readonly RecordKind[] = RECORD_KINDS.filter(
  ({ prose }) => prose.length > 0,
);

export const SLUGGED_NAMES = RECORD_KINDS.filter(({ schema }) => 'slug' in schema.shape).map(
  ({ name }) => name,
);
