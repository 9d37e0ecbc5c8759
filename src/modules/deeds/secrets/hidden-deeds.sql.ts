import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';

/**
 * Counts the deeds of these kinds that the viewer does not see although their own visibility allows
 * it. The query starts from the indexes of secrets, so that it reads no deed that no secret touches.
 */
export function countIndirectlyHidden({ campaign, viewer }: Scope, kinds: readonly string[]): Sql {
  const adjustmentsWhere = (condition: Sql): Sql => sql`
    SELECT unnest(adjustment_ids) AS id FROM duels u WHERE campaign_id = ${campaign.id} AND ${condition}`;
  return sql`
    WITH concealed AS (
      SELECT id FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}),
    touched AS (
      SELECT p.deed_id AS id FROM concealed c, LATERAL (
        SELECT deed_id FROM parts WHERE campaign_id = ${campaign.id} AND character_id = c.id OFFSET 0) p
      UNION
      SELECT id FROM deeds d WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('d')}),
    fought AS (
      SELECT a.id FROM touched t, LATERAL (${adjustmentsWhere(sql`beheading_id = t.id`)} OFFSET 0) a
      UNION ALL ${adjustmentsWhere(sql`fighter_ids && ARRAY(SELECT id FROM concealed)`)}
      UNION ALL ${adjustmentsWhere(viewer.isHidden('u'))})
    SELECT count(*) FROM (
      SELECT ${campaign.id}::uuid AS campaign_id, id FROM (
        SELECT id FROM touched UNION SELECT id FROM fought WHERE ${kinds.includes('adjustment')}) ids) x,
      ${rowByKey('deeds', 'x.id')} d
    WHERE d.kind = ANY(${kinds}) AND ${viewer.seesRow('d')} AND NOT ${viewer.seesDeed('d')}`;
}
