import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import type { DeathFilter } from '../../deaths/death-row.js';
import { deathsFrom, deathsWhere } from '../../deaths/death.sql.js';
import { selectMembers } from '../../groups/membership.sql.js';
import { selectRelationshipsOf } from '../../relationships/relationship.sql.js';

// Each filter lists its people first, so its cost follows their number and not the campaign's size.

/** True if the viewer knows the character `c` to be in the group on the scope's date. */
export function isInGroup(scope: Scope, groupId: string): Sql {
  return sql`c.id = ANY(ARRAY(${selectMembers(scope, groupId)}))`;
}

/** True if the viewer knows of a relationship between the character `c` and the other on that date. */
export function isRelatedTo(scope: Scope, otherId: string): Sql {
  return sql`c.id = ANY(ARRAY(
    SELECT related_id FROM (${selectRelationshipsOf(scope, sql`${otherId}`)}) related))`;
}

/** True if the death of the character `c` is in the viewer's list of deaths with this filter. */
export function hasDied(scope: OrderedScope, filter: DeathFilter): Sql {
  return sql`c.id = ANY(ARRAY(
    SELECT death.character_id FROM ${deathsFrom(scope)} WHERE ${deathsWhere(scope, filter)}))`;
}
