import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  baseRecordSchema,
  defineRecordKind,
  namedRecordSchema,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import { slugFields } from '../../core/slugs/slugs-by-audience.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { date, id, list, secrecyFields, text } from '../../domain/schemas.js';
import { PUBLIC } from '../../domain/visibility.js';
import { StoryEventEntity } from './story-event.entity.js';

const personSchema = z.strictObject({ character: id, role: text.nullable(), ...secrecyFields });

/** A story event as the log stores it. */
const schema = baseRecordSchema.extend({
  entryByAudience: slugFields.entryByAudience,
  title: text,
  type: text.nullable(),
  date,
  until: date.nullable(),
  placeId: id.nullable(),
  people: list(personSchema),
  body: text.nullable(),
  ...namedRecordSchema.pick({ storytellerNotes: true }).shape,
});

export const STORY_EVENTS = defineRecordKind({
  name: 'story-event',
  entity: StoryEventEntity,
  schema,
  saveEvents: ['story-event.created', 'story-event.updated'],
  isVisible: (viewer, alias) => viewer.seesRow(alias),
  references: [
    { to: 'place', column: 'place_id' },
    { to: 'character', column: 'character_id', via: ['story_event_people', 'story_event_id'] },
  ],
  prose: ['body', 'storytellerNotes'],
  linkable: true,
  search: { lines: ['type'], roles: 'people' },
});

export type StoryEventRecord = Readonly<z.infer<typeof schema>>;
export type StoryEventEvent = RecordEvent<typeof STORY_EVENTS>;
export type Participant = StoryEventRecord['people'][number];

export function newStoryEvent(entry: number, title: string, date: StoryDate): StoryEventRecord {
  return {
    id: randomUUID(),
    entry,
    entryByAudience: null,
    title,
    type: null,
    date,
    until: null,
    placeId: null,
    people: [],
    body: null,
    storytellerNotes: null,
    ...NO_ANNOTATIONS,
    ...PUBLIC,
  };
}
