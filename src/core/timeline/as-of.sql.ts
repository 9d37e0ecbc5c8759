import sql, { raw, type Sql } from 'sql-template-tag';
import type { OrderedScope } from '../visibility/order/visible-order.js';
import { asOfPosition } from './present.js';

/** True if the deed whose position is in `column` has happened, for this viewer on this date. */
export function hasHappened(scope: OrderedScope, column: string): Sql {
  return scope.order.isBefore(column, asOfPosition(scope));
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
