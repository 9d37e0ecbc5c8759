import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { isInForce } from '../../core/records/period.sql.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { CHARACTERS } from '../characters/character.record.js';
import { GROUPS } from './group.record.js';

/**
 * Selects the rows of `memberships`, as `m`, that the viewer sees and that hold on the scope's date.
 * A character who joined a group twice has two rows. Ends in a WHERE clause, to be extended.
 */
export function selectVisibleMemberships(scope: Scope): Sql {
  return sql`SELECT m.* FROM memberships m WHERE m.campaign_id = ${scope.campaign.id} AND ${isListed(scope)}`;
}

/** Selects the `character_id` of each member of the group, as `selectVisibleMemberships` has them. */
export function selectMembers(scope: Scope, groupId: string): Sql {
  return sql`SELECT character_id FROM (${selectVisibleMemberships(scope)} AND m.group_id = ${groupId}) members`;
}

/** Selects the `group_id` of each of the character's groups, likewise. */
export function selectGroupsOf(scope: Scope, characterId: Sql): Sql {
  return sql`SELECT group_id FROM (${selectVisibleMemberships(scope)} AND m.character_id = ${characterId} OFFSET 0) own`;
}

/** The `MemberRow`s of the group `g`, as JSON, in the order in which they were listed. */
export function membersOfGroup(scope: Scope): Sql {
  return sql`(SELECT coalesce(json_agg(${toJson(scope, 'character')} ORDER BY m.ordinal), '[]')
    FROM memberships m, ${rowByKey('characters', 'm.character_id')} named
    WHERE m.campaign_id = g.campaign_id AND m.group_id = g.id AND ${isListed(scope)})`;
}

/** The `MembershipRow`s of the character `c`, as JSON, earliest first. */
export function groupsOfCharacter(scope: Scope): Sql {
  return sql`(
    SELECT coalesce(json_agg(${toJson(scope, 'group')} ORDER BY m.starts, named.sort_name, named.entry, m.ordinal), '[]')
    FROM memberships m, ${rowByKey('groups', 'm.group_id')} named
    WHERE m.campaign_id = c.campaign_id AND m.character_id = c.id AND ${isListed(scope)})`;
}

function isListed(scope: Scope): Sql {
  return sql`${scope.viewer.seesAudience('m')} AND ${isInForce(scope, 'm', 'character_id')}`;
}

function toJson({ viewer }: Scope, key: 'character' | 'group'): Sql {
  const kind = key === 'group' ? GROUPS : CHARACTERS;
  return sql`json_build_object(
    ${raw(`'${key}'`)}, json_build_object('id', named.id, 'slug', ${slugIn(viewer, 'named', kind)}, 'name', named.name),
    'role', m.role, 'from', m.from, 'to', m.to, 'visibility', m.visibility, 'knownTo', m.known_to)`;
}
