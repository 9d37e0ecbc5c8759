import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';
import type { BaseRecord } from './record-kind.js';

/**
 * True if the scope's key created the record with this `id` and `entry`, as the log tells. A record
 * that its creator could not read, such as the Storyteller's copy of a report, is not that key's.
 */
export function isOwnRecord({ campaign, viewer, write }: Scope, id: Sql, entry: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM events created WHERE created.campaign_id = ${campaign.id} AND created.sequence = ${entry}
      AND created.author = ${write.author} AND created.data->>'id' = ${id}::text
      AND created.data->>'visibility' = ANY(${viewer.visibilities}) OFFSET 0)`;
}

export async function wroteRecord(scope: Scope, { id, entry }: BaseRecord): Promise<boolean> {
  const own = isOwnRecord(scope, sql`${id}`, sql`${entry}`);
  return (await scope.db.row(sql`SELECT WHERE ${own}`)) !== undefined;
}
