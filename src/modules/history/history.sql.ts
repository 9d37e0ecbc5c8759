import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { changesRecord } from '../../core/event-store/revisions/revisions.sql.js';
import { RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { RECORD_KINDS } from '../record-kinds.js';

/** All that a player or a Watcher can write, and so all that their history lists. */
const WRITTEN_BY_LESSER_ROLES: readonly RecordName[] = [
  'character',
  'deed',
  'chronicle',
  'entry',
  'report',
  'duel',
];

/** The id of the record that an event is about. The campaign's own events have none in them. */
export function recordIdIn(alias: string): Sql {
  return raw(`coalesce(${alias}.data->>'id', ${alias}.campaign_id::text)`);
}

/** True for a row `t` of this kind's table that the viewer sees. */
export function isVisibleRow({ viewer }: Scope, name: RecordName): Sql {
  if (name === 'deed') return viewer.seesDeed('t');
  return (
    RECORD_KINDS.find((kind) => kind.name === name)?.isVisible(viewer, 't') ??
    viewer.seesAudience('t')
  );
}

/** True if the record with this id exists, and the viewer sees it. */
export function isVisibleNow(scope: Scope, name: RecordName, id: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM ${raw(RECORD_TABLES[name])} t
    WHERE t.campaign_id = ${scope.campaign.id} AND t.id = ${id} AND ${isVisibleRow(scope, name)} OFFSET 0)`;
}

/**
 * True for an event whose record the history lists for the viewer. To a lesser role, a record that
 * has been hidden reads as one that has been deleted, and so neither is listed.
 */
export function isListed(scope: Scope, alias: string): Sql {
  if (scope.viewer.reads('history')) return changesRecord(alias);
  const e = raw(alias);
  const cases = WRITTEN_BY_LESSER_ROLES.map(
    (name) => sql`WHEN split_part(${e}.type, '.', 1) = ${name}
      THEN ${changesRecord(alias)} AND ${isVisibleNow(scope, name, sql`(${e}.data->>'id')::uuid`)}`,
  );
  return sql`CASE WHEN ${e}.type = 'deed.rejudged' THEN FALSE ${join(cases, ' ')} ELSE FALSE END`;
}
