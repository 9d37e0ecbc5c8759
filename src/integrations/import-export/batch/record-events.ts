import type { NewEvent } from '../../../core/event-store/event.js';
import type { BaseRecord, RecordKind } from '../../../core/records/record-kind.js';
import type { TimelineEdit } from '../../../domain/timeline/timeline-edit.js';
import type { CharacterEvent } from '../../../modules/characters/character.record.js';
import { CHRONICLES } from '../../../modules/chronicles/chronicle.record.js';
import { ENTRIES } from '../../../modules/chronicles/entries/entry.record.js';
import { GROUPS } from '../../../modules/groups/group.record.js';
import { PLACES } from '../../../modules/places/place.record.js';
import { RELATIONSHIPS } from '../../../modules/relationships/relationship.record.js';
import { STORY_EVENTS } from '../../../modules/story-events/story-event.record.js';
import type { RecordsToStore } from './final-slugs.js';
import type { ImportDraft } from './import-draft.js';

/** A new record's `entry` is its event's sequence number. A character's is their birth's. */
export function toRecordEvents(
  draft: ImportDraft,
  records: RecordsToStore,
  edit: TimelineEdit,
  first: number,
): NewEvent[] {
  const { snapshot } = draft;
  const events: NewEvent[] = toCharacterEvents(draft, records, edit);
  const add = <Data extends BaseRecord>(
    { name }: RecordKind<Data>,
    changed: ReadonlyMap<string, Data>,
    stored: Iterable<Data>,
  ): void => {
    const storedIds = new Set(Array.from(stored, ({ id }) => id));
    for (const data of changed.values()) {
      if (storedIds.has(data.id)) events.push({ type: `${name}.updated`, data });
      else
        events.push({ type: `${name}.created`, data: { ...data, entry: first + events.length } });
    }
  };
  add(PLACES, records.places, snapshot.places.values());
  add(GROUPS, records.groups, snapshot.groups.values());
  add(CHRONICLES, records.chronicles, snapshot.chronicles);
  add(ENTRIES, draft.chronicles.entries, snapshot.entries);
  add(RELATIONSHIPS, draft.relationships.changed, snapshot.relationships.values());
  add(STORY_EVENTS, draft.storyEvents.toStore(first), snapshot.storyEvents.values());
  return events;
}

function toCharacterEvents(
  { characters }: ImportDraft,
  records: RecordsToStore,
  edit: TimelineEdit,
): CharacterEvent[] {
  const events: CharacterEvent[] = [];
  for (const { deed, original } of edit.written) {
    const born = !original && records.characters.get(deed.id);
    if (born) events.push({ type: 'character.created', data: { ...born, entry: deed.entry } });
  }
  for (const data of records.characters.values()) {
    if (characters.stored.has(data.id)) events.push({ type: 'character.updated', data });
  }
  return events;
}
