import sql, { type Sql } from 'sql-template-tag';
import { filtersOnlyBy } from '../../core/api/paging/filter-index.sql.js';
import { filterByIds } from '../../core/api/paging/filters.sql.js';
import { selectSumOfTallies } from '../../core/event-store/tallies.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { selectReadOtherwise } from '../deeds/deed-index.sql.js';
import { hasSpan, isStoredInSpan } from '../deeds/deed-span.sql.js';
import type { DeathFilter } from './death-row.js';
import { deathsFrom, deathsWhere } from './death.sql.js';

const ENDED_LIVES = ['immortal', 'mortal'].flatMap((kind) => [
  `life:${kind}:dead`,
  `life:${kind}:vanished`,
]);

/**
 * Counts a list of deaths that has no filter but dates. It counts the lives as they are stored, and
 * corrects that for the deeds that the viewer may read otherwise.
 */
export function countDeaths(scope: OrderedScope, filter: DeathFilter): Sql | undefined {
  if (!filtersOnlyBy(filter, 'protectsMortals', 'from', 'to')) return undefined;
  const { campaign } = scope;
  const isCounted = sql`l.fate IS NOT NULL AND ${isStoredInSpan(scope, 'l.ended', filter)}`;
  const stored = hasSpan(scope, filter)
    ? sql`SELECT count(*) FROM lives l WHERE l.campaign_id = ${campaign.id} AND ${isCounted}`
    : selectSumOfTallies(campaign.id, ENDED_LIVES);
  return sql`
    WITH exceptions AS (SELECT DISTINCT id FROM (${selectReadOtherwise(scope)}) deed)
    SELECT (${stored}) - (
      SELECT count(*) FROM exceptions, LATERAL (
        SELECT * FROM parts WHERE campaign_id = ${campaign.id} AND deed_id = exceptions.id OFFSET 0) p,
        ${rowByKey('lives', 'p.character_id')} l
      WHERE l.death_id = p.deed_id AND ${isCounted}) + (
      SELECT count(*) FROM ${deathsFrom(scope)}
      WHERE ${deathsWhere(scope, filter, filterByIds('d', sql`TABLE exceptions`))})`;
}
