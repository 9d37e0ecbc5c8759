import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';
import { RECORD_TABLES, type RecordName } from '../records/record-tables.js';

/**
 * Selects the `campaign_id` and `id` of each record of a kind that has one of the characters in a
 * `knownTo`: its own, or that of a part such as an alias.
 */
export function selectKnownIds(
  { campaign, viewer }: Scope,
  name: RecordName,
  characters = viewer.ownCharacters,
): Sql {
  return sql`
    SELECT DISTINCT campaign_id, id FROM known_secrets
    WHERE campaign_id = ${campaign.id} AND character_id = ANY(${characters}) AND type = ${name}`;
}

/** The records of `selectKnownIds` as `d`, for a FROM clause. */
export function knownRecords(scope: Scope, name: RecordName, characters?: readonly string[]): Sql {
  return sql`(${selectKnownIds(scope, name, characters)}) known, LATERAL (
    SELECT * FROM ${raw(RECORD_TABLES[name])} WHERE campaign_id = known.campaign_id AND id = known.id LIMIT 1) d`;
}
