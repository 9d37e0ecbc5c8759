import { uniq } from 'es-toolkit';
import type { Subject } from '../../core/event-store/revisions/revision-outline.js';
import { RECORD_TABLES } from '../../core/records/record-tables.js';
import { DEED_KIND_NAMES } from '../deeds/deed-kinds.js';

/** In the order of a refresh. Places precede characters, since a character's reply names places. */
export const SUBJECTS = uniq(['campaign', 'place', ...Object.keys(RECORD_TABLES)]) as Subject[];

/** The `type` of a feed item: its subject, or for a deed its kind. */
export type RecordType = Exclude<Subject, 'deed'> | (typeof DEED_KIND_NAMES)[number];
export const RECORD_TYPES = SUBJECTS.flatMap((subject): RecordType[] =>
  subject === 'deed' ? DEED_KIND_NAMES : [subject],
);

export interface RecordKey {
  readonly subject: Subject;
  readonly id: string;
}

export function toSubject(type: RecordType): Subject {
  return SUBJECTS.find((subject) => subject === type) ?? 'deed';
}
