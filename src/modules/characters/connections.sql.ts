import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { selectVisibleMemberships } from '../groups/membership.sql.js';
import { selectRelationshipsOf } from '../relationships/relationship.sql.js';

// Each filter lists its people first, so its cost follows their number and not the campaign's size.

/** True if the viewer knows the character `c` to be in the group on the scope's date. */
export function isInGroup(scope: Scope, groupId: string): Sql {
  return sql`c.id = ANY(ARRAY(
    SELECT character_id FROM (${selectVisibleMemberships(scope)} AND m.group_id = ${groupId}) members))`;
}

/** True if the viewer knows of a relationship between the character `c` and the other on that date. */
export function isRelatedTo(scope: Scope, otherId: string): Sql {
  return sql`c.id = ANY(ARRAY(
    SELECT related_id FROM (${selectRelationshipsOf(scope, sql`${otherId}`)}) related))`;
}
