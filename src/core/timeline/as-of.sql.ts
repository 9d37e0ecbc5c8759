import sql, { raw, type Sql } from 'sql-template-tag';
import { NEVER } from '../../domain/timeline/placing/position.js';
import type { OrderedScope } from '../visibility/order/visible-order.js';
import { asOfPosition } from './present.js';

/** True if the deed whose position is in `column` has happened, for this viewer on this date. */
export function hasHappened(scope: OrderedScope, column: string): Sql {
  return scope.order.isBefore(column, asOfPosition(scope));
}

/**
 * The visible position at which the life `l` became an immortal's. If its First Death is hidden, the
 * character stays of the kind that their profile states.
 */
export function visibleWaking({ viewer, order }: OrderedScope): Sql {
  return sql`(CASE WHEN ${viewer.seesWaking('l')} THEN ${order.position('l.woke')}
    WHEN (SELECT kind FROM characters WHERE campaign_id = l.campaign_id AND id = l.character_id) = 'immortal'
    THEN ${order.position('l.born')} ELSE ${NEVER} END COLLATE "C")`;
}

/** True if the life `l` has become an immortal's, for this viewer on this date. */
export function hasWoken(scope: OrderedScope): Sql {
  return sql`(${visibleWaking(scope)} < ${asOfPosition(scope)})`;
}

/** True for a deed that is placed by `asOf`, but whose span leaves room for it to be later. */
export function isUncertainAsOf(scope: OrderedScope, alias: string): Sql {
  const { asOf, viewer } = scope;
  if (asOf === null) return sql`FALSE`;
  const deed = raw(alias);
  // `latest` can come from a hidden deed, so other viewers go by the deed's own date.
  const end = sql`(${deed}.date->>'end')::bigint`;
  const latest = viewer.seesAllRows ? sql`least(${deed}.latest, ${end})` : end;
  return sql`(${hasHappened(scope, `${alias}.position`)} AND ${asOf} < ${latest})`;
}
