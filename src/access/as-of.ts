import sql, { raw, type Sql } from 'sql-template-tag';
import { endOf, NEVER } from '../timeline/placing/position.js';
import type { Scope } from './scope.js';

/** Whatever has a position below this has happened, as far as the scope is concerned. */
export function horizonOf({ asOf }: Scope): string {
  return asOf === null ? NEVER : endOf(asOf);
}

/** True for a deed that is placed by `asOf`, but whose span leaves room for it to be later. */
export function straddles({ asOf }: Scope, alias: string): Sql {
  if (asOf === null) return sql`FALSE`;
  const deed = raw(alias);
  return sql`(${deed}.point <= ${asOf}
    AND ${asOf} < least(${deed}.latest, (${deed}.date->>'end')::bigint))`;
}
