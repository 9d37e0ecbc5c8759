import sql, { empty, type Sql } from 'sql-template-tag';
import {
  filterByColumns,
  filterByIds,
  matchesAll,
  type Filter,
  type IndexedFilter,
} from '../../core/api/paging/filters.sql.js';
import {
  filterByPlaceAndTime,
  type PlacedSpanTable,
} from '../../core/records/place-and-time.sql.js';
import { toRecordFilters } from '../../core/records/record-filters.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { and } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { selectMembers } from '../groups/membership.sql.js';
import { matchesBreach } from './breach.sql.js';
import type { DeedListFilter } from './deed-filter.js';
import { hasSpan, spanFilter } from './deed-span.sql.js';
import { showsAnnotations, visibleIn } from './deed.sql.js';

export const DEED_SPANS: PlacedSpanTable = {
  table: 'deeds',
  start: `(date->>'start')::bigint`,
  end: `(date->>'end')::bigint`,
  place: 'place',
  isInSpanIndex: sql`kind <> 'birth'`,
};

/** The condition of the index of holy ground. */
export const IS_ON_HOLY_GROUND = sql`(d.facts->>'holyGround')::boolean IS TRUE`;

/** True for the deeds `d` that the viewer's list has. `others` are filters of one list's own. */
export function deedsWhere(scope: OrderedScope, filter: DeedListFilter, ...others: Filter[]): Sql {
  return and(
    // The scope's date is one of the filters.
    visibleIn({ ...scope, asOf: null }),
    filter.kind && sql`d.kind = ${filter.kind}`,
    matchesAll('d', [...others, ...toDeedFilters(scope, filter)]),
  );
}

/** The scope's date and all of `filter` but its `kind`, as filters of the deed `d`. */
export function toDeedFilters(scope: OrderedScope, filter: DeedListFilter): Filter[] {
  const { character, victor, victim, group, holyGround, breach } = filter;
  const byColumns = (condition: Sql): IndexedFilter =>
    filterByColumns(scope.campaign.id, 'deeds', 'd', condition);
  const isBreach =
    breach !== undefined && matchesBreach(scope, breach, filter.protectsMortals ?? false);
  return [
    character && hasPart(scope, sql`${character}`),
    victor && hasPart(scope, sql`${victor}`, 'victor'),
    victim && hasPart(scope, sql`${victim}`, 'victim'),
    group && hasPart(scope, sql`ANY(ARRAY(${selectMembers(scope, group)}))`, 'victor'),
    filterByPlaceAndTime(scope, DEED_SPANS, 'd', filter),
    holyGround
      ? byColumns(IS_ON_HOLY_GROUND)
      : holyGround === false && sql`NOT (${IS_ON_HOLY_GROUND})`,
    breach && isBreach ? byColumns(isBreach) : isBreach,
    ...toRecordFilters(scope, 'deed', 'd', filter, showsAnnotations(scope)),
    hasSpan(scope, filter) && spanFilter(scope, filter),
  ];
}

function hasPart(scope: OrderedScope, character: Sql, role?: string): IndexedFilter {
  return filterByIds('d', selectDeedsWithPart(scope, character, role));
}

/** Without a `role`, a death's killer counts too. */
export function selectDeedsWithPart(
  { campaign, viewer }: OrderedScope,
  character: Sql,
  role?: string,
): Sql {
  const part = and(
    sql`p.campaign_id = ${campaign.id} AND p.character_id = ${character}`,
    role && sql`p.role = ${role}`,
  );
  const asKiller = sql`UNION ALL SELECT id FROM deeds d
    WHERE campaign_id = ${campaign.id} AND killer_id = ${character} AND ${viewer.seesVictorIn('d')}`;
  return sql`
    SELECT p.deed_id FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE ${part} AND ${viewer.seesPart('p', 'd')} ${role ? empty : asKiller}`;
}
