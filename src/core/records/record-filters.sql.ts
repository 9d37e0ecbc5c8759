import sql, { raw, type Sql } from 'sql-template-tag';
import { and } from '../../platform/database/db.js';
import { matchesAnnotations } from '../annotations/annotations.sql.js';
import type { Scope } from '../auth/scope.js';
import { inLiterals } from '../timeline/timeline.sql.js';
import type { RecordFilters } from './record-filters.dto.js';
import { RECORD_TABLES, type RecordName } from './record-tables.js';

/**
 * True for the row `alias` if it passes the filters, or undefined if there are none.
 * `showsAnnotations` is false for a row whose annotations are withheld from the viewer.
 */
export function matchesFilters(
  scope: Scope,
  type: RecordName,
  alias: string,
  filters: RecordFilters,
  showsAnnotations?: Sql,
): Sql | undefined {
  const annotated = matchesAnnotations(scope, type, alias, filters, showsAnnotations);
  const { visibility } = filters;
  if (!visibility) return annotated;
  // Secret rows are few, so they are read from the table's index of them. That needs a literal.
  const isAtLevel =
    visibility === 'public'
      ? sql`coalesce(${raw(alias)}.visibility = 'public', FALSE)`
      : sql`${raw(alias)}.id = ANY(ARRAY(
          SELECT id FROM ${raw(RECORD_TABLES[type])}
          WHERE campaign_id = ${scope.campaign.id} AND visibility ${inLiterals([visibility])}))`;
  return and(annotated, isAtLevel);
}
