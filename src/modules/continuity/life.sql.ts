import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { VisibleOrder } from '../../core/visibility/order/visible-order.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { selectDeathOfLife } from '../deaths/death.sql.js';

/** A character's whole `Life` as JSON, or NULL if the viewer does not see the character. */
export function lifeOf(scope: Scope, id: Sql): Sql {
  const death = selectDeathOfLife({ ...scope, asOf: null, order: VisibleOrder.STORED });
  return sql`(
    SELECT json_build_object('type', 'character', 'id', c.id, 'entry', c.entry, 'name', c.name,
      'born', c.born, 'died', died.date, 'deathId', died.id)
    FROM characters c CROSS JOIN ${rowByKey('lives', 'c.id')} l LEFT JOIN LATERAL (${death}) died ON TRUE
    WHERE c.campaign_id = ${scope.campaign.id} AND c.id = ${id} AND ${scope.viewer.seesRow('c')})`;
}
