import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { aliasSchema } from '../../core/records/alias.js';
import { mergedFromSchema } from '../../core/records/merge-named-records.js';
import {
  defineRecordKind,
  namedRecordSchema,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { flag, id, list, text } from '../../domain/schemas.js';
import { PlaceEntity } from './place.entity.js';

/** A place as its events store it. */
const schema = namedRecordSchema.extend({
  aliases: list(aliasSchema),
  mergedFrom: mergedFromSchema,
  parentId: id.nullable(),
  holyGround: flag,
  latitude: z.number().min(-90).max(90).nullable(),
  longitude: z.number().min(-180).max(180).nullable(),
  description: text.nullable(),
});

export const PLACES = defineRecordKind({
  name: 'place',
  entity: PlaceEntity,
  schema,
  saveEvents: ['place.created', 'place.updated'],
  isVisible: (viewer, alias) => viewer.seesRow(alias),
  references: [{ to: 'place', column: 'parent_id' }],
  prose: ['description', 'storytellerNotes'],
  linkable: true,
});

export type PlaceRecord = Readonly<z.infer<typeof schema>>;
export type PlaceEvent = RecordEvent<typeof PLACES>;

const PLACE_DEFAULTS = {
  slugsByAudience: null,
  entryByAudience: null,
  aliases: [],
  mergedFrom: [],
  parentId: null,
  holyGround: false,
  latitude: null,
  longitude: null,
  description: null,
  storytellerNotes: null,
  ...NO_ANNOTATIONS,
  visibility: 'public',
  knownTo: [],
} as const;

/** The slug is chosen when the place is stored. */
export function newPlace(entry: number, name: string): PlaceRecord {
  return { id: randomUUID(), entry, slug: '', name, ...PLACE_DEFAULTS };
}
