import sql, { raw, type Sql } from 'sql-template-tag';
import { endOf, NEVER } from '../../domain/timeline/placing/position.js';
import type { Scope } from '../auth/scope.js';

/** Whatever has a position below this has happened, as far as the scope is concerned. */
export function asOfPosition({ asOf }: Scope): string {
  return asOf === null ? NEVER : endOf(asOf);
}

/** True for a deed that is placed by `asOf`, but whose span leaves room for it to be later. */
export function isUncertainAsOf({ asOf, viewer }: Scope, alias: string): Sql {
  if (asOf === null) return sql`FALSE`;
  const deed = raw(alias);
  // What must follow it may be a secret, so a lesser role goes by the deed's own date.
  const end = sql`(${deed}.date->>'end')::bigint`;
  const latest = viewer.seesAllRows ? sql`least(${deed}.latest, ${end})` : end;
  return sql`(${deed}.point <= ${asOf} AND ${asOf} < ${latest})`;
}
