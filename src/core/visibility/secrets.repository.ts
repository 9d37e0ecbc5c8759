import sql from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/** Whether any character, deed or duel is hidden from the viewer, in whole or in part. */
export async function hasSecrets({ db, campaign, viewer }: Scope): Promise<boolean> {
  if (viewer.seesAllRows) return false;
  const secret = await db.prepared.row(sql`
    SELECT FROM characters c WHERE campaign_id = ${campaign.id} AND (${viewer.isHidden('c')} OR ${viewer.isDisguised('c')})
    UNION ALL
    SELECT FROM deeds d WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('d')}
    UNION ALL
    SELECT FROM duels u WHERE campaign_id = ${campaign.id} AND ${viewer.isHidden('u')}
    LIMIT 1`);
  return secret !== undefined;
}
