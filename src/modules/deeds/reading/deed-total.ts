import sql from 'sql-template-tag';
import { visibleTotal } from '../../../core/records/record.sql.js';
import type { Scope } from '../../../core/auth/scope.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { DeedKind } from '../dto/deed.dto.js';

/** From the tallies, less the deeds that are hidden only because one of their people is, plus a player's own actions. */
export async function totalOf(scope: Scope, kinds: readonly DeedKind[]): Promise<number> {
  const { db, campaign, viewer } = scope;
  const readable = kinds.filter((kind) => viewer.readsDeedsOfKind(kind));
  const tallied = await visibleTotal(scope, ...readable);
  if (viewer.seesAllRows) return tallied;
  const hidden = await db.count(sql`
    SELECT count(DISTINCT d.id) FROM characters c,
      LATERAL (SELECT deed_id FROM parts WHERE campaign_id = c.campaign_id AND character_id = c.id OFFSET 0) p,
      LATERAL (SELECT * FROM deeds WHERE campaign_id = c.campaign_id AND id = p.deed_id LIMIT 1) d
    WHERE c.campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}
      AND d.kind = ANY(${readable}) AND ${viewer.seesRow('d')} AND NOT ${viewer.seesDeed('d')}`);
  if (!kinds.includes('action') || readable.includes('action')) return tallied - hidden;
  const own = await db.count(sql`
    SELECT count(*) FROM parts p,
      ${rowByKey('deeds', 'p.deed_id')} d
    WHERE p.campaign_id = ${campaign.id} AND p.character_id = ANY(${viewer.ownCharacters})
      AND p.role = 'subject' AND d.kind = 'action' AND ${viewer.seesDeed('d')}`);
  return tallied - hidden + own;
}
