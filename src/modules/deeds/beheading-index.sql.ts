import sql, { raw, type Sql } from 'sql-template-tag';
import { annotationIndex } from '../../core/annotations/annotations.sql.js';
import { filtersOnlyBy, type FilterIndex } from '../../core/api/paging/filter-index.sql.js';
import { sortFieldOf } from '../../core/api/paging/page.js';
import { inLiterals } from '../../core/timeline/timeline.sql.js';
import { VisibleOrder, type OrderedScope } from '../../core/visibility/order/visible-order.js';
import { and } from '../../platform/database/db.js';
import type { DeedListFilter } from './deed-filter.js';
import { isOnHolyGround, toDeedConditions } from './deed-filter.sql.js';
import { showsAnnotations } from './deed.sql.js';

const IS_BEHEADING = sql`d.kind = 'beheading'`;

/** The index for a list of beheadings whose filters all go by one, if there is one. */
export function toBeheadingIndex(
  scope: OrderedScope,
  filter: DeedListFilter,
): FilterIndex | undefined {
  const { kind, protectsMortals: _protectsMortals, ...query } = filter;
  if (kind !== 'beheading' || scope.asOf !== null) return undefined;
  if (filtersOnlyBy(query, 'tag', 'field')) return annotatedIndex(scope, query);

  const { holyGround, breach } = query;
  const byCondition = (stored: Sql, isWanted = true): FilterIndex =>
    conditionIndex(scope, filter, stored, isWanted);
  if (filtersOnlyBy(query, 'holyGround')) return byCondition(isOnHolyGround(true), holyGround);
  if (filtersOnlyBy(query, 'from', 'to'))
    return byCondition(and(...toDeedConditions({ ...scope, order: VisibleOrder.STORED }, query)));
  if (!filtersOnlyBy(query, 'breach')) return undefined;
  // Where sheets are closed, no beheading shows a verdict.
  const hasBreach = raw(scope.viewer.readsMechanics ? `d.breaches <> '{}'` : 'FALSE');
  if (typeof breach === 'boolean') return byCondition(hasBreach, breach);
  return byCondition(sql`${hasBreach} AND ${breach} = ANY(d.breaches)`);
}

/** For the beheadings that an index by date has for the condition `stored`, or else for all the others. */
function conditionIndex(
  scope: OrderedScope,
  filter: DeedListFilter,
  stored: Sql,
  isWanted: boolean,
): FilterIndex {
  const indexed = sql`deeds d WHERE d.campaign_id = ${scope.campaign.id} AND ${IS_BEHEADING} AND ${stored}`;
  const count = sql`SELECT count(*) FROM ${indexed}`;
  const exceptions = selectReadOtherwise(scope);
  const common = { matches: and(...toDeedConditions(scope, filter)), exceptions };
  if (!isWanted) {
    const isIndexed = and(IS_BEHEADING, sql`NOT (${stored})`);
    return { ...common, isIndexed, count: sql`SELECT (${countAll(scope)}) - (${count})` };
  }
  const isByDate = sortFieldOf(filter.sort ?? 'date') === 'date';
  const candidates = isByDate
    ? undefined
    : sql`SELECT d.id FROM ${indexed} UNION ALL SELECT id FROM ${scope.order.displaced()}`;
  return { ...common, isIndexed: and(IS_BEHEADING, stored), count, candidates };
}

/** The index of annotations has deeds of every kind, so those of other kinds are exceptions. */
function annotatedIndex(scope: OrderedScope, filter: DeedListFilter): FilterIndex | undefined {
  const { campaign, viewer } = scope;
  const index = annotationIndex(scope, 'deed', 'd', filter);
  const otherKinds = viewer.kinds.all
    .map(({ name }) => name)
    .filter((name) => name !== 'beheading');
  return (
    index && {
      ...index,
      matches: and(index.matches, showsAnnotations(scope)),
      exceptions: sql`${selectReadOtherwise(scope)} UNION ALL
        SELECT id FROM deeds WHERE campaign_id = ${campaign.id} AND kind <> 'birth' AND kind ${inLiterals(otherKinds)}`,
    }
  );
}

function selectReadOtherwise({ campaign, viewer, order }: OrderedScope): Sql {
  return sql`SELECT id FROM deeds secret WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('secret')}
    UNION ALL SELECT id FROM ${order.displaced()}`;
}

/** Hidden beheadings are counted too. */
function countAll({ campaign }: OrderedScope): Sql {
  return sql`SELECT coalesce(sum(count), 0)::bigint FROM tallies
    WHERE campaign_id = ${campaign.id} AND split_part(tally, ' ', 1) = 'beheading'`;
}
