import sql, { empty, type Sql } from 'sql-template-tag';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Scope } from '../auth/scope.js';

/** Selects the `id` of each character who `isConcealed`, from the indexes of secrets. */
export function selectConcealedIds({ campaign, viewer }: Scope): Sql {
  return sql`
    SELECT id FROM characters c
    WHERE campaign_id = ${campaign.id} AND (${viewer.isHidden('c')} OR ${viewer.isDisguised('c')})
    UNION
    SELECT c.id FROM lives l, ${rowByKey('characters', 'l.character_id')} c
    WHERE l.campaign_id = ${campaign.id} AND ${viewer.wokeInSecret('l')} AND ${viewer.seemsMortal('c')}`;
}

/**
 * Selects the `id` of each deed that a secret may touch: its own, one of its people's or its duel's.
 * An index answers each part, so the cost follows the number of secrets.
 */
export function selectSecretDeedIds(scope: Scope): Sql {
  const { campaign, viewer } = scope;
  const own = sql`campaign_id = ${campaign.id}`;
  const adjustmentsWhere = (condition: Sql): Sql =>
    sql`SELECT unnest(adjustment_ids) AS id FROM duels u WHERE ${own} AND ${condition}`;
  const ofDuels = sql`
    UNION SELECT a.id FROM touched, LATERAL (${adjustmentsWhere(sql`beheading_id = touched.id`)} OFFSET 0) a
    UNION SELECT a.id FROM concealed, LATERAL (${adjustmentsWhere(sql`fighter_ids @> ARRAY[concealed.id]`)} OFFSET 0) a
    UNION ${adjustmentsWhere(viewer.isHidden('u'))}`;
  return sql`
    WITH concealed AS (${selectConcealedIds(scope)}),
    touched AS (
      SELECT id FROM deeds d WHERE ${own} AND ${viewer.holdsSecret('d')}
      UNION
      SELECT p.deed_id FROM concealed, LATERAL (
        SELECT deed_id FROM parts WHERE ${own} AND character_id = concealed.id OFFSET 0) p)
    SELECT id FROM touched ${viewer.readsDeedsOfKind('adjustment') ? ofDuels : empty}`;
}
