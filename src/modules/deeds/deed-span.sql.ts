import sql, { type Sql } from 'sql-template-tag';
import { filterByTest, type IndexedFilter } from '../../core/api/paging/filters.sql.js';
import { hasHappened } from '../../core/timeline/as-of.sql.js';
import { asOfPosition } from '../../core/timeline/present.js';
import { VisibleOrder, type OrderedScope } from '../../core/visibility/order/visible-order.js';
import { endOf, NEVER } from '../../domain/timeline/placing/position.js';
import { and } from '../../platform/database/db.js';
import { isByDate, type DeedListFilter } from './deed-filter.js';

/** Whether `from`, `to` or the scope's date limits the list. */
export function hasSpan({ asOf }: OrderedScope, { from, to }: DeedListFilter): boolean {
  return asOf !== null || from !== undefined || to !== undefined;
}

/** True if `column`, a stored position, is within `from`, `to` and `asOf`, ignoring the viewer's order. */
export function isStoredInSpan(scope: OrderedScope, column: string, filter: DeedListFilter): Sql {
  return isInSpan({ ...scope, order: VisibleOrder.STORED }, column, filter);
}

/** Keeps the deeds `d` that are within `from`, `to` and `asOf` in the viewer's order. */
export function spanFilter(scope: OrderedScope, filter: DeedListFilter): IndexedFilter {
  const matches = isInSpan(scope, 'd.position', filter);
  const isOfKind = filter.kind ? sql`d.kind = ${filter.kind}` : sql`d.kind <> 'birth'`;
  const candidates = sql`SELECT id FROM deeds d
    WHERE campaign_id = ${scope.campaign.id} AND ${isOfKind} AND ${isStoredInSpan(scope, 'd.position', filter)}
    UNION ALL SELECT id FROM ${scope.order.displaced()}`;
  // In another order, the planner might read the whole list to find a short span.
  if (!isByDate(filter)) return filterByTest('d', candidates, matches);
  return { condition: and(isNearSpan(scope, filter), matches), candidates, matches };
}

/** The stored positions that hold the span's deeds, as one range, since a secret can move some into it. */
function isNearSpan(scope: OrderedScope, { from, to }: DeedListFilter): Sql {
  const start = from ? endOf(from.start - 1) : '';
  const [end = NEVER] = [asOfPosition(scope), to ? endOf(to.end) : NEVER].sort();
  const moved = scope.order.moves.filter(
    ({ deed }) => start <= deed.position && deed.position < end,
  );
  const positions = [start, end, ...moved.map(({ storedPosition }) => storedPosition)].sort();
  return sql`d.position BETWEEN ${positions[0]} AND ${positions.at(-1)}`;
}

function isInSpan(scope: OrderedScope, column: string, { from, to }: DeedListFilter): Sql {
  return and(
    from && sql`NOT ${scope.order.isBefore(column, endOf(from.start - 1))}`,
    to && scope.order.isBefore(column, endOf(to.end)),
    scope.asOf !== null && hasHappened(scope, column),
  );
}
