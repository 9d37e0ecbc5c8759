import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/** True for a deed that is placed by `asOf`, but whose span leaves room for it to be later. */
export function isUncertainAsOf({ asOf, viewer }: Scope, alias: string): Sql {
  if (asOf === null) return sql`FALSE`;
  const deed = raw(alias);
  // `latest` can come from a hidden deed, so other viewers go by the deed's own date.
  const end = sql`(${deed}.date->>'end')::bigint`;
  const latest = viewer.seesAllRows ? sql`least(${deed}.latest, ${end})` : end;
  return sql`(${deed}.point <= ${asOf} AND ${asOf} < ${latest})`;
}
