import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/** Selects the rows of `prose_links` that have the id of one of these records, or any name it had. */
export function selectLinksThatMayLeadTo({ campaign }: Scope, ids: readonly string[]): Sql {
  return sql`
    SELECT link.* FROM (
      SELECT named.key FROM unnest(${ids}::uuid[]) wanted, LATERAL (
        SELECT key FROM link_names WHERE campaign_id = ${campaign.id} AND id = wanted OFFSET 0) named
      UNION
      SELECT unnest(${ids}::text[])) keys,
      LATERAL (SELECT * FROM prose_links WHERE campaign_id = ${campaign.id} AND key = keys.key OFFSET 0) link`;
}
