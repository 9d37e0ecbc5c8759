import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/**
 * True if the row's `starts` and `ends` hold the scope's date, and each character in `columns` may
 * have been born by then. Without `asOf`, every period counts.
 */
export function isInForce({ asOf }: Scope, alias: string, ...columns: string[]): Sql {
  if (asOf === null) return sql`TRUE`;
  const row = raw(alias);
  const people = raw(columns.map((column) => `${alias}.${column}`).join(', '));
  return sql`(${row}.starts <= ${asOf} AND ${row}.ends >= ${asOf} AND NOT EXISTS (
    SELECT FROM characters unborn WHERE unborn.campaign_id = ${row}.campaign_id
      AND unborn.id = ANY(ARRAY[${people}]) AND (unborn.born->>'start')::bigint > ${asOf} OFFSET 0))`;
}
