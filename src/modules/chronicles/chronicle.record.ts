import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { characterPeriodSchema } from '../../core/records/period.js';
import {
  baseRecordSchema,
  defineRecordKind,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import type { RecordState } from '../../core/slugs/slug-change.js';
import { slugFields } from '../../core/slugs/slugs-by-audience.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { patched } from '../../domain/patch.js';
import { id, list, text } from '../../domain/schemas.js';
import { mostSecret, type Visibility } from '../../domain/visibility.js';
import { ChronicleEntity } from './chronicle.entity.js';

const schema = baseRecordSchema.extend({
  ...slugFields,
  title: text,
  subjectId: id,
  watchers: list(characterPeriodSchema),
});

export const CHRONICLES = defineRecordKind({
  name: 'chronicle',
  entity: ChronicleEntity,
  schema,
  saveEvents: ['chronicle.created', 'chronicle.updated'],
  isVisible: (viewer, alias) => viewer.seesAudience(alias),
  references: [
    { to: 'character', column: 'subject_id' },
    { to: 'character', column: 'watcher_id', via: ['assignments', 'chronicle_id'] },
  ],
  prose: [],
  linkable: true,
});

export type ChronicleRecord = Readonly<z.infer<typeof schema>>;
export type ChronicleEvent = RecordEvent<typeof CHRONICLES>;

/** One Watcher's assignment to a chronicle. */
export type Watch = ChronicleRecord['watchers'][number];

export function newChronicle(
  stated: Pick<ChronicleRecord, 'entry' | 'slug' | 'title' | 'subjectId'> &
    Partial<ChronicleRecord>,
): ChronicleRecord {
  const { entry, slug, title, subjectId } = stated;
  return patched<ChronicleRecord>(
    {
      id: randomUUID(),
      entry,
      slug,
      slugsByAudience: null,
      entryByAudience: null,
      title,
      subjectId,
      watchers: [],
      ...NO_ANNOTATIONS,
      visibility: 'public',
      knownTo: [],
    },
    stated,
  );
}

/** A chronicle with who sees it, given its subject's visibility. */
export function withSubject(
  record: ChronicleRecord,
  subject: Visibility,
): RecordState<ChronicleRecord> {
  return { record, visibility: mostSecret(record.visibility, subject) };
}
