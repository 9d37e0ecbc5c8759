import sql, { type Sql } from 'sql-template-tag';
import { annotationIndex } from '../../../core/annotations/annotations.sql.js';
import { filtersOnlyBy, type FilterIndex } from '../../../core/api/paging/filter-index.sql.js';
import { testAll } from '../../../core/api/paging/filters.sql.js';
import { selectSumOfTallies } from '../../../core/event-store/tallies.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import type { CharacterQuery } from '../character-query.dto.js';
import { isBornBetween } from './age.sql.js';
import { selectConcealed, toLifeIndex } from './life-index.sql.js';

/** The index for a query whose filters all go by one, if there is one. */
export function toCharacterIndex(
  scope: OrderedScope,
  query: CharacterQuery,
): FilterIndex | undefined {
  const { bornFrom, bornTo, visibility } = query;
  if (filtersOnlyBy(query, 'kind', 'status')) return toLifeIndex(scope, query);
  if (scope.asOf === null && filtersOnlyBy(query, 'kind', 'status', 'uncertain'))
    return toLifeIndex(scope, query);
  if (filtersOnlyBy(query, 'bornFrom', 'bornTo'))
    return conditionIndex(scope, isBornBetween(bornFrom, bornTo));
  if (visibility === 'public' && filtersOnlyBy(query, 'visibility')) {
    const count = selectSumOfTallies(scope.campaign.id, [`character 'public'`]);
    return { ...conditionIndex(scope, sql`c.visibility = 'public'`), count };
  }
  if (!filtersOnlyBy(query, 'tag', 'field')) return undefined;
  const index = annotationIndex(scope, 'character', 'c', query);
  return index && { ...index, exceptions: selectConcealed(scope) };
}

function conditionIndex(scope: OrderedScope, isIndexed: Sql): FilterIndex {
  const indexed = sql`characters c WHERE c.campaign_id = ${scope.campaign.id} AND ${isIndexed}`;
  return {
    matches: testAll([isIndexed]),
    isIndexed,
    count: sql`SELECT count(*) FROM ${indexed}`,
    candidates: sql`SELECT c.id FROM ${indexed}`,
    exceptions: selectConcealed(scope),
  };
}
