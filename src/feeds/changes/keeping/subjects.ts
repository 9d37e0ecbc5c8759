import sql, { raw, type Sql } from 'sql-template-tag';
import { DEED_KINDS } from '../../../deeds/dto/deed.dto.js';

/** Selects the `subject` and `id` of records that show something of those with these ids. */
type Neighbours = (campaignId: string, ids: readonly string[]) => Sql;

function naming(subject: string, table: string, id: string, column: string): Neighbours {
  return (campaignId, ids) => sql`
    SELECT ${subject}::text AS subject, n.id FROM unnest(${ids}::uuid[]) wanted, LATERAL (
      SELECT ${raw(id)} AS id FROM ${raw(table)}
      WHERE campaign_id = ${campaignId} AND ${raw(column)} = wanted OFFSET 0) n`;
}

const reportsNaming: Neighbours = (campaignId, ids) => sql`
  SELECT 'report' AS subject, id FROM reports WHERE campaign_id = ${campaignId} AND named && ${ids}::uuid[]`;

/**
 * All that a feed carries, by the subject of its events: where the records are kept, and what to
 * read again when the face of one changes. A character's deeds are left to `aroundDeeds`.
 */
export const SUBJECTS = {
  campaign: { table: 'campaigns', shownBy: [] },
  place: {
    table: 'places',
    shownBy: [
      naming('deed', 'deeds', 'id', 'place'),
      naming('character', 'deeds', `CASE kind WHEN 'first-death' THEN subject_id END`, 'place'),
      reportsNaming,
    ],
  },
  character: {
    table: 'characters',
    shownBy: [
      naming('character', 'teachings', 'pupil_id', 'teacher_id'),
      naming('chronicle', 'chronicles', 'id', 'subject_id'),
      naming('chronicle', 'assignments', 'chronicle_id', 'watcher_id'),
      naming('entry', 'entries', 'id', 'author_id'),
      naming('entry', 'mentions', 'entry_id', 'character_id'),
      reportsNaming,
    ],
  },
  deed: {
    table: 'deeds',
    shownBy: [
      naming('deed', 'deeds', 'id', 'after'),
      naming('report', 'reports', 'id', 'after'),
      naming('report', 'reports', 'id', 'beheading_id'),
    ],
  },
  chronicle: { table: 'chronicles', shownBy: [naming('entry', 'entries', 'id', 'chronicle_id')] },
  entry: { table: 'entries', shownBy: [] },
  report: { table: 'reports', shownBy: [] },
} satisfies Record<string, { table: string; shownBy: Neighbours[] }>;

export type Subject = keyof typeof SUBJECTS;

export const SUBJECT_NAMES = Object.keys(SUBJECTS) as Subject[];

/** A deed goes by its kind. */
export const RECORD_TYPES = SUBJECT_NAMES.flatMap((subject): RecordType[] =>
  subject === 'deed' ? DEED_KINDS : [subject],
);

export type RecordType = Exclude<Subject, 'deed'> | (typeof DEED_KINDS)[number];

/** The `id` and `entry` of all a campaign's records of one subject, seen or not. */
export function recordsOf(subject: Subject, campaignId: string): Sql {
  if (subject === 'campaign') return sql`SELECT ${campaignId}::uuid AS id, 0 AS entry`;
  return sql`SELECT id, entry FROM ${raw(SUBJECTS[subject].table)} WHERE campaign_id = ${campaignId}`;
}
