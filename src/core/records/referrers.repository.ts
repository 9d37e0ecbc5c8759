import sql, { join, raw } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';
import type { RecordReference } from './record-kind.js';
import { RECORD_TABLES, type RecordName } from './record-tables.js';

/** A reference, with the kind of record that holds it. */
export type Referrer = RecordReference & { readonly from: RecordName };

interface ReferringRecord {
  readonly subject: RecordName;
  readonly id: string;
}

/** The records that name any of `ids` through one of the references, whoever the viewer is. */
export async function listReferrers(
  { db, campaign }: Scope,
  references: readonly Referrer[],
  ids: readonly string[],
): Promise<ReferringRecord[]> {
  if (references.length === 0 || ids.length === 0) return [];
  const selects = references.map(({ from, column, isList, via }) => {
    const [table, id] = via ?? [RECORD_TABLES[from], 'id'];
    const rows = sql`${raw(id)} AS id FROM ${raw(table)} WHERE campaign_id = ${campaign.id}`;
    return isList
      ? sql`SELECT ${from}::text AS subject, ${rows} AND ${raw(column)} && ${ids}::uuid[]`
      : sql`SELECT ${from}::text AS subject, n.id FROM unnest(${ids}::uuid[]) wanted,
          LATERAL (SELECT ${rows} AND ${raw(column)} = wanted OFFSET 0) n`;
  });
  const rows = await db.rows<ReferringRecord | { id: null }>(join(selects, ' UNION ALL '));
  return rows.filter((row) => row.id !== null);
}
