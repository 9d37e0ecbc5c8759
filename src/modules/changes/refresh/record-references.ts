import type { Subject } from '../feed-subjects.js';

/** A column by which one kind of record names another, and so shows something of it. */
export interface RecordReference {
  readonly from: Subject;
  readonly to: Subject;
  readonly table: string;
  readonly column: string;
  /** Whether `column` holds a list of ids. */
  readonly isList?: boolean;
  /** The expression that gives the naming record's id, if not the column `id`. */
  readonly owner?: string;
  /** Whether any change to the named record matters, and not only one to its copied values. */
  readonly followsEveryChange?: boolean;
}

const firstDeath = `CASE kind WHEN 'first-death' THEN subject_id END`;
export const REFERENCES: RecordReference[] = [
  { from: 'deed', to: 'place', table: 'deeds', column: 'place' },
  { from: 'deed', to: 'deed', table: 'deeds', column: 'after' },
  { from: 'character', to: 'place', table: 'deeds', column: 'place', owner: firstDeath },
  {
    from: 'character',
    to: 'character',
    table: 'teachings',
    column: 'teacher_id',
    owner: 'pupil_id',
  },
  { from: 'chronicle', to: 'character', table: 'chronicles', column: 'subject_id' },
  {
    from: 'chronicle',
    to: 'character',
    table: 'assignments',
    column: 'watcher_id',
    owner: 'chronicle_id',
  },
  { from: 'entry', to: 'character', table: 'entries', column: 'author_id' },
  { from: 'entry', to: 'character', table: 'mentions', column: 'character_id', owner: 'entry_id' },
  { from: 'entry', to: 'chronicle', table: 'entries', column: 'chronicle_id' },
  { from: 'report', to: 'place', table: 'reports', column: 'named', isList: true },
  { from: 'report', to: 'character', table: 'reports', column: 'named', isList: true },
  { from: 'report', to: 'deed', table: 'reports', column: 'after' },
  { from: 'report', to: 'deed', table: 'reports', column: 'beheading_id' },
  { from: 'duel', to: 'place', table: 'exchanges', column: 'place_id', owner: 'duel_id' },
  { from: 'duel', to: 'character', table: 'duels', column: 'fighter_ids', isList: true },
  { from: 'duel', to: 'deed', table: 'duels', column: 'adjustment_ids', isList: true },
  // A duel includes its whole beheading, and is hidden along with it.
  { from: 'duel', to: 'deed', table: 'duels', column: 'beheading_id', followsEveryChange: true },
  // An open duel warns of any change to a fighter's past.
  {
    from: 'duel',
    to: 'character',
    table: 'engagements',
    column: 'character_id',
    owner: 'duel_id',
    followsEveryChange: true,
  },
];
