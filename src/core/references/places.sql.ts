import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';

/**
 * Selects the `id` of a place and of all the places within it that the viewer sees. A hidden place
 * is not searched, since the places within it have no parent for this viewer.
 */
export function selectPlacesWithin({ campaign, viewer }: Scope, id: string | Sql): Sql {
  return sql`
    WITH RECURSIVE enclosed (id) AS (
      SELECT ${id}::uuid
      UNION
      SELECT child.id FROM enclosed, LATERAL (
        SELECT id FROM places child
        WHERE campaign_id = ${campaign.id} AND parent_id = enclosed.id AND ${viewer.seesRow('child')}
        OFFSET 0) child)
    SELECT id FROM enclosed`;
}

/** Whether `column` names the place or one within it. An index on the column answers this. */
export function isWithinPlace(scope: Scope, column: string, id: string): Sql {
  return sql`${raw(column)} = ANY(ARRAY(${selectPlacesWithin(scope, id)}))`;
}
