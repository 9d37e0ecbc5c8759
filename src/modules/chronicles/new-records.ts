import { randomUUID } from 'node:crypto';
import { patched } from '../../domain/patch.js';
import type { ChronicleRecord } from './chronicle.entity.js';
import type { EntryRecord } from './entries/entry.entity.js';
import { NO_EVIDENCE } from './evidence.js';

// Neither needs the database, so an import can append any number at once. `entry` must be the
// sequence that the record's event will get: `nextEntry(tx)` plus its index among the events.

type Stating<Record, Key extends keyof Record> = Pick<Record, Key> & Partial<Record>;

/** The data of a `chronicle.created`. */
export function newChronicle(
  stated: Stating<ChronicleRecord, 'entry' | 'slug' | 'title' | 'subjectId'>,
): ChronicleRecord {
  const { entry, slug, title, subjectId } = stated;
  return patched<ChronicleRecord>(
    { id: randomUUID(), entry, slug, title, subjectId, watchers: [], visibility: 'public' },
    stated,
  );
}

/** The data of an `entry.created`. */
export function newEntry(
  stated: Stating<EntryRecord, 'entry' | 'chronicleId' | 'title' | 'body'>,
): EntryRecord {
  const { entry, chronicleId, title, body } = stated;
  const blank: EntryRecord = {
    id: randomUUID(),
    entry,
    chronicleId,
    title,
    body,
    date: null,
    authorId: null,
    authorVisibility: 'public',
    ...NO_EVIDENCE,
    mentions: [],
    visibility: 'watchers',
  };
  return patched(blank, stated);
}
