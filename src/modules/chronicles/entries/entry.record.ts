import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { evidenceSchema, NO_EVIDENCE } from '../../../core/records/evidence.js';
import {
  baseRecordSchema,
  defineRecordKind,
  type RecordEvent,
} from '../../../core/records/record-kind.js';
import { NO_ANNOTATIONS } from '../../../domain/annotations.js';
import { patched } from '../../../domain/patch.js';
import { date, id, list, secrecyFields, text, visibility } from '../../../domain/schemas.js';
import { PUBLIC, type Secrecy } from '../../../domain/visibility.js';
import { EntryEntity } from './entry.entity.js';

const schema = baseRecordSchema
  .extend({
    /** An entry is in a chronicle, or else in the diary of the character `diaristId`. */
    chronicleId: id.nullable(),
    diaristId: id.nullable(),
    title: text,
    body: text,
    date: date.nullable(),
    placeId: id.nullable(),
    authorId: id.nullable(),
    /** An author is public, unless the character was hidden before a merge. */
    authorVisibility: visibility,
    authorKnownTo: secrecyFields.knownTo,
    ...evidenceSchema.shape,
    mentions: list(z.strictObject({ character: id, ...secrecyFields })),
  })
  .refine(
    ({ chronicleId, diaristId }) => (chronicleId === null) !== (diaristId === null),
    'An entry has either a chronicleId or a diaristId.',
  );

export const ENTRIES = defineRecordKind({
  name: 'entry',
  entity: EntryEntity,
  schema,
  saveEvents: ['entry.created', 'entry.updated'],
  isVisible: (viewer, alias) => viewer.seesAudience(alias),
  references: [
    { to: 'chronicle', column: 'chronicle_id' },
    { to: 'character', column: 'diarist_id' },
    { to: 'place', column: 'place_id' },
    { to: 'character', column: 'author_id' },
    { to: 'character', column: 'character_id', via: ['mentions', 'entry_id'] },
  ],
  prose: ['body'],
  search: { lines: ['confidence'] },
});

export type EntryRecord = Readonly<z.infer<typeof schema>>;
export type EntryEvent = RecordEvent<typeof ENTRIES>;
export type Mention = EntryRecord['mentions'][number];

type Authorship = Pick<EntryRecord, 'authorId' | 'authorVisibility' | 'authorKnownTo'>;

export function toAuthorship(authorId: string | null, secrecy: Secrecy = PUBLIC): Authorship {
  return { authorId, authorVisibility: secrecy.visibility, authorKnownTo: secrecy.knownTo };
}

export function secrecyOfAuthor({ authorVisibility, authorKnownTo }: Authorship): Secrecy {
  return { visibility: authorVisibility, knownTo: authorKnownTo };
}

export const NO_AUTHOR = toAuthorship(null);

export function newEntry(
  stated: Pick<EntryRecord, 'entry' | 'chronicleId' | 'title' | 'body'> & Partial<EntryRecord>,
): EntryRecord {
  const { entry, chronicleId, title, body } = stated;
  const defaults: EntryRecord = {
    id: randomUUID(),
    entry,
    chronicleId,
    diaristId: null,
    title,
    body,
    date: null,
    placeId: null,
    ...NO_AUTHOR,
    ...NO_EVIDENCE,
    ...NO_ANNOTATIONS,
    mentions: [],
    visibility: 'watchers',
    knownTo: [],
  };
  return patched(defaults, stated);
}
