import sql, { empty, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/**
 * Selects the `id` of each deed that a secret may touch: its own, one of its people's or its duel's.
 * An index answers each part, so the cost follows the number of secrets.
 */
export function selectSecretDeedIds({ campaign, viewer }: Scope): Sql {
  const own = sql`campaign_id = ${campaign.id}`;
  const adjustmentsWhere = (condition: Sql): Sql =>
    sql`SELECT unnest(adjustment_ids) AS id FROM duels u WHERE ${own} AND ${condition}`;
  const ofDuels = sql`
    UNION SELECT a.id FROM touched, LATERAL (${adjustmentsWhere(sql`beheading_id = touched.id`)} OFFSET 0) a
    UNION SELECT a.id FROM concealed, LATERAL (${adjustmentsWhere(sql`fighter_ids @> ARRAY[concealed.id]`)} OFFSET 0) a
    UNION ${adjustmentsWhere(viewer.isHidden('u'))}`;
  return sql`
    WITH concealed AS (SELECT id FROM characters c WHERE ${own} AND ${viewer.isConcealed('c')}),
    touched AS (
      SELECT id FROM deeds d WHERE ${own} AND ${viewer.holdsSecret('d')}
      UNION
      SELECT p.deed_id FROM concealed, LATERAL (
        SELECT deed_id FROM parts WHERE ${own} AND character_id = concealed.id OFFSET 0) p)
    SELECT id FROM touched ${viewer.readsDeedsOfKind('adjustment') ? ofDuels : empty}`;
}
