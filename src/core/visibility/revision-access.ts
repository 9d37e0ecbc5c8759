import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/**
 * True for a row of `revisions` that the viewer may read. A lesser role reads only what its own key
 * wrote, and not what that key wrote as a Storyteller, which could hold any secret.
 */
export function seesRevision({ campaign, viewer, write }: Scope, alias: string): Sql {
  const r = raw(alias);
  const inCampaign = sql`${r}.campaign_id = ${campaign.id}`;
  if (viewer.reads('history')) return inCampaign;
  return sql`${inCampaign} AND ${r}.author = ${write.author} AND ${r}.author_role IS DISTINCT FROM 'storyteller'`;
}
