import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { isInForce } from '../../core/records/period.sql.js';
import { isVisibleRecord } from '../../core/records/record.sql.js';
import { RELATIONSHIPS } from './relationship.record.js';

/** True if the relationship `r` holds on the scope's date. */
export function isRelationshipInForce(scope: Scope): Sql {
  return isInForce(scope, 'r', 'character_id', 'other_id');
}

/**
 * Selects a character's relationships that the viewer sees and that hold on the scope's date.
 * `related_id` is the person on the other side, whichever that is.
 */
export function selectRelationshipsOf(scope: Scope, character: Sql): Sql {
  const side = (own: Sql, related: Sql): Sql => sql`(
    SELECT r.*, ${related} AS related_id FROM relationships r
    WHERE ${isVisibleRecord(RELATIONSHIPS, scope, 'r')} AND ${own} = ${character}
      AND ${isRelationshipInForce(scope)} OFFSET 0)`;
  const [first, second] = [sql`r.character_id`, sql`r.other_id`];
  return sql`${side(first, second)} UNION ALL ${side(second, first)}`;
}
