import sql, { raw, type Sql } from 'sql-template-tag';
import { annotationIndex } from '../../core/annotations/annotations.sql.js';
import { filtersOnlyBy, type FilterIndex } from '../../core/api/paging/filter-index.sql.js';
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
  const byCondition = (stored: Sql, isWanted = true): FilterIndex => ({
    matches: and(...toDeedConditions(scope, filter)),
    isIndexed: and(IS_BEHEADING, isWanted ? stored : sql`NOT (${stored})`),
    count: isWanted
      ? countWhere(scope, stored)
      : sql`SELECT (${countAll(scope)}) - (${countWhere(scope, stored)})`,
    exceptions: selectReadOtherwise(scope),
  });
  if (filtersOnlyBy(query, 'holyGround')) return byCondition(isOnHolyGround(true), holyGround);
  if (filtersOnlyBy(query, 'from', 'to'))
    return byCondition(and(...toDeedConditions({ ...scope, order: VisibleOrder.STORED }, query)));
  if (!filtersOnlyBy(query, 'breach')) return undefined;
  // Where sheets are closed, no beheading shows a verdict.
  const hasBreach = raw(scope.viewer.readsMechanics ? `d.breaches <> '{}'` : 'FALSE');
  if (typeof breach === 'boolean') return byCondition(hasBreach, breach);
  return byCondition(sql`${hasBreach} AND ${breach} = ANY(d.breaches)`);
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

function countWhere({ campaign }: OrderedScope, condition: Sql): Sql {
  return sql`SELECT count(*) FROM deeds d WHERE d.campaign_id = ${campaign.id} AND ${IS_BEHEADING} AND ${condition}`;
}

/** Hidden beheadings are counted too. */
function countAll({ campaign }: OrderedScope): Sql {
  return sql`SELECT coalesce(sum(count), 0)::bigint FROM tallies
    WHERE campaign_id = ${campaign.id} AND split_part(tally, ' ', 1) = 'beheading'`;
}
