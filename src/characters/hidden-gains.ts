import sql from 'sql-template-tag';
import { horizonOf } from '../access/as-of.js';
import { hasSecrets } from '../access/records.js';
import type { Scope } from '../access/scope.js';

/**
 * How much of `pool` reached each character through links that the viewer does not see: what
 * came over a hidden link to them, or to anyone whom they are seen to carry.
 */
export async function hiddenGains(
  scope: Scope,
  pool: string,
  ids: readonly string[],
): Promise<Map<string, number>> {
  if (!(await hasSecrets(scope))) return new Map();
  const { db, campaign, viewer } = scope;
  const rows = await db.rows<{ root: string; amount: number }>(sql`
    WITH RECURSIVE carried (root, id, seen) AS (
      SELECT id, id, TRUE FROM unnest(${ids}::uuid[]) id
      UNION ALL
      SELECT c.root, link.* FROM carried c, LATERAL (
        SELECT l.character_id, ${viewer.seesLink('l')} FROM lives l
        WHERE l.campaign_id = ${campaign.id} AND l.heir_id = c.id AND l.ended < ${horizonOf(scope)}
        OFFSET 0) link
      WHERE c.seen)
    SELECT c.root, sum(t.received_amount)::bigint AS amount FROM carried c, LATERAL (
      SELECT received_amount FROM transfers
      WHERE campaign_id = ${campaign.id} AND from_character = c.id AND in_force
        AND to_character IS NOT NULL AND received_pool = ${pool} OFFSET 0) t
    WHERE NOT c.seen GROUP BY c.root`);
  return new Map(rows.map(({ root, amount }) => [root, amount]));
}
