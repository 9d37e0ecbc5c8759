import sql from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/** Whether any deed, a character's birth included, or any duel is hidden, in whole or in part. */
export async function hasSecrets({ db, campaign, viewer }: Scope): Promise<boolean> {
  if (viewer.seesAllRows) return false;
  const secret = await db.prepared.row(sql`
    SELECT FROM deeds d WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('d')}
    UNION ALL
    SELECT FROM duels u WHERE campaign_id = ${campaign.id} AND ${viewer.isOutside('u.audience')}
    LIMIT 1`);
  return secret !== undefined;
}
