import sql, { raw, type Sql } from 'sql-template-tag';
import { DEED_KINDS } from '../deeds/dto/deed.dto.js';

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

function duelsNaming(column: string): Neighbours {
  return (campaignId, ids) => sql`
    SELECT 'duel' AS subject, id FROM duels WHERE campaign_id = ${campaignId} AND ${raw(column)} && ${ids}::uuid[]`;
}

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
      naming('duel', 'exchanges', 'duel_id', 'place_id'),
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
      duelsNaming('fighter_ids'),
    ],
  },
  deed: {
    table: 'deeds',
    shownBy: [
      naming('deed', 'deeds', 'id', 'after'),
      naming('report', 'reports', 'id', 'after'),
      naming('report', 'reports', 'id', 'beheading_id'),
      duelsNaming('adjustment_ids'),
    ],
  },
  chronicle: { table: 'chronicles', shownBy: [naming('entry', 'entries', 'id', 'chronicle_id')] },
  entry: { table: 'entries', shownBy: [] },
  report: { table: 'reports', shownBy: [] },
  duel: { table: 'duels', shownBy: [] },
} satisfies Record<string, { table: string; shownBy: Neighbours[] }>;

export type Subject = keyof typeof SUBJECTS;

/**
 * What to read again whenever a record is, for it goes by more than the face. A duel holds its whole
 * beheading and is hidden along with it, and an open one warns of any change to a fighter's past.
 */
export const FOLLOWED_BY: Partial<Record<Subject, Neighbours>> = {
  deed: naming('duel', 'duels', 'id', 'beheading_id'),
  character: naming('duel', 'engagements', 'duel_id', 'character_id'),
};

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
