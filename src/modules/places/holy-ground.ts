import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';

export async function isHolyGround(
  { db, campaign }: Scope,
  place: string | null,
): Promise<boolean> {
  const holy = await db.row(sql`
    SELECT FROM places WHERE campaign_id = ${campaign.id} AND id = ${place} AND holy_ground`);
  return holy !== undefined;
}
