import sql, { raw, type Sql } from 'sql-template-tag';

/** For a row of `campaigns` or `deleted_campaigns`: its tenant's id, or NULL if it has none. */
export function tenantOf(alias: string): Sql {
  return sql`(SELECT tenant_id FROM campaign_owners WHERE campaign_id = ${raw(alias)}.id)`;
}

/** For such a row: whether the tenant owns it. */
export function isOwnedBy(alias: string, tenantId: string): Sql {
  return sql`${raw(alias)}.id IN (SELECT campaign_id FROM campaign_owners WHERE tenant_id = ${tenantId})`;
}
