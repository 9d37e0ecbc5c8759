import { DEED_KINDS } from '../deeds/dto/deed.dto.js';

export const SUBJECT_TABLES = {
  campaign: 'campaigns',
  place: 'places',
  character: 'characters',
  deed: 'deeds',
  chronicle: 'chronicles',
  entry: 'entries',
  report: 'reports',
  duel: 'duels',
};

/** What a feed item can be about. Also the first part of the type of the subject's events. */
export type Subject = keyof typeof SUBJECT_TABLES;
export const SUBJECTS = Object.keys(SUBJECT_TABLES) as Subject[];

/** The `type` of a feed item: its subject, or for a deed its kind. */
export type RecordType = Exclude<Subject, 'deed'> | (typeof DEED_KINDS)[number];
export const RECORD_TYPES = SUBJECTS.flatMap((subject): RecordType[] =>
  subject === 'deed' ? DEED_KINDS : [subject],
);

export interface RecordKey {
  readonly subject: Subject;
  readonly id: string;
}

export function toSubject(type: RecordType): Subject {
  return SUBJECTS.find((subject) => subject === type) ?? 'deed';
}
