import sql from 'sql-template-tag';
import { horizonOf } from '../access/as-of.js';
import { hasSecrets } from '../access/records.js';
import type { Scope } from '../access/scope.js';

/**
 * How much of `pool` reached each character through links that the viewer does not see: what
 * came over a hidden link to them, or to anyone whom they are seen to carry. A link that
 * moved nothing, as in backstory, brought no secret along.
 */
export async function hiddenGains(
  scope: Scope,
  pool: string,
  ids: readonly string[],
): Promise<Map<string, number>> {
  if (!(await hasSecrets(scope))) return new Map();
  const { db, campaign, viewer } = scope;
  const rows = await db.rows<{ root: string; amount: number }>(sql`
    WITH RECURSIVE carried (root, id, seen, amount) AS (
      SELECT id, id, TRUE, 0::bigint FROM unnest(${ids}::uuid[]) id
      UNION ALL
      SELECT c.root, link.* FROM carried c, LATERAL (
        SELECT l.character_id, ${viewer.seesLink('l')}, (
          SELECT sum(received_amount)::bigint FROM transfers
          WHERE campaign_id = l.campaign_id AND deed_id = l.death_id AND in_force
            AND from_character = l.character_id AND to_character = l.heir_id
            AND received_pool = ${pool}) AS amount
        FROM lives l
        WHERE l.campaign_id = ${campaign.id} AND l.heir_id = c.id AND l.ended < ${horizonOf(scope)}
        OFFSET 0) link
      WHERE c.seen AND link.amount > 0)
    SELECT root, sum(amount)::bigint AS amount FROM carried WHERE NOT seen GROUP BY root`);
  return new Map(rows.map(({ root, amount }) => [root, amount]));
}
