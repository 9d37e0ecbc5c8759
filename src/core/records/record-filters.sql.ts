import sql, { raw, type Sql } from 'sql-template-tag';
import type { Visibility } from '../../domain/visibility.js';
import { toAnnotationFilters } from '../annotations/annotations.sql.js';
import { filterByIds, type Filter } from '../api/paging/filters.sql.js';
import type { Scope } from '../auth/scope.js';
import { inLiterals } from '../timeline/timeline.sql.js';
import type { RecordFilters } from './record-filters.dto.js';
import { RECORD_TABLES, type RecordName } from './record-tables.js';

/**
 * The filters of the row `alias` that every list has. `showsAnnotations` is false for a row whose
 * annotations are withheld from the viewer.
 */
export function toRecordFilters(
  scope: Scope,
  type: RecordName,
  alias: string,
  query: RecordFilters,
  showsAnnotations?: Sql,
): Filter[] {
  const annotated = toAnnotationFilters(scope, type, alias, query);
  return [
    query.visibility && hasVisibility(scope, type, alias, query.visibility),
    ...annotated,
    annotated.length > 0 && showsAnnotations,
  ];
}

function hasVisibility(scope: Scope, type: RecordName, alias: string, level: Visibility): Filter {
  const matches = sql`coalesce(${raw(alias)}.visibility = ${level}, FALSE)`;
  if (level === 'public') return matches;
  // Secret rows are few, so they are read from the table's index of them. That needs a literal.
  const ids = sql`SELECT id FROM ${raw(RECORD_TABLES[type])}
    WHERE campaign_id = ${scope.campaign.id} AND visibility ${inLiterals([level])}`;
  return filterByIds(alias, ids, matches);
}
