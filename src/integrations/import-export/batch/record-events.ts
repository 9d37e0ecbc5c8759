import type { CharacterEvent } from '../../../modules/characters/character.record.js';
import type { ChronicleEvent } from '../../../modules/chronicles/chronicle.record.js';
import type { EntryEvent } from '../../../modules/chronicles/entries/entry.record.js';
import type { PlaceEvent } from '../../../modules/places/place.record.js';
import type { TimelineEdit } from '../../../domain/timeline/timeline-edit.js';
import type { ImportDraft } from './import-draft.js';

type NewEvent = CharacterEvent | PlaceEvent | ChronicleEvent | EntryEvent;

/** A new record's `entry` is its event's sequence number. A character's is their birth's. */
export function toRecordEvents(draft: ImportDraft, edit: TimelineEdit, first: number): NewEvent[] {
  const { characters, places, chronicles, snapshot } = draft;
  const events: NewEvent[] = [];
  const numbered = <Data>(data: Data): Data => ({ ...data, entry: first + events.length });
  for (const { deed, original } of edit.written) {
    const born = !original && characters.changed.get(deed.id);
    if (born) events.push({ type: 'character.created', data: { ...born, entry: deed.entry } });
  }
  for (const data of characters.changed.values()) {
    if (characters.stored.has(data.id)) events.push({ type: 'character.updated', data });
  }
  for (const data of places.changed.values()) {
    if (places.stored.has(data.id)) events.push({ type: 'place.updated', data });
    else events.push({ type: 'place.created', data: numbered(data) });
  }
  const storedChronicles = new Set(snapshot.chronicles.map(({ id }) => id));
  for (const data of chronicles.changed.values()) {
    if (storedChronicles.has(data.id)) events.push({ type: 'chronicle.updated', data });
    else events.push({ type: 'chronicle.created', data: numbered(data) });
  }
  const storedEntries = new Set(snapshot.entries.map(({ id }) => id));
  for (const data of chronicles.entries.values()) {
    if (storedEntries.has(data.id)) events.push({ type: 'entry.updated', data });
    else events.push({ type: 'entry.created', data: numbered(data) });
  }
  return events;
}
