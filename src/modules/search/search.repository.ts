import sql, { join, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { and } from '../../platform/database/db.js';
import type { Criteria } from './ts-queries.js';
import { keyPrefixOf } from './indexing/lexemes.js';
import { RECORD_TYPES, type RecordType } from './indexing/search-document.entity.js';

/** A rank is a tier, a type, and then how often the words come, on a scale of this size. */
const SCALE = 1000;

/**
 * The records that the viewer sees and that meet the criteria: `id`, `type`, `entry` and `rank`,
 * of which the least is the best. A rank comes from the one document, so no secret can shift it.
 */
export function matchesOf({ campaign, viewer }: Scope, criteria: Criteria, type?: RecordType): Sql {
  const keys = criteria.matching(keyPrefixOf(campaign.id));
  const tiers = criteria.tiers.map(
    (tier, index) => sql`WHEN s.lexemes @@ ${tier}::tsquery THEN ${index}::integer`,
  );
  const tier = sql`CASE ${join(tiers, ' ')} ELSE ${tiers.length}::integer END`;
  const kind = sql`array_position(${RECORD_TYPES}::text[], s.type)`;
  const often = sql`(ts_rank(s.lexemes, ${criteria.mentions}::tsquery) * ${SCALE}::integer)::integer`;
  const seen = sql`CASE s.type WHEN 'entry' THEN ${viewer.seesInChronicle('s')}
    WHEN 'chronicle' THEN ${viewer.seesChronicle('s')} ELSE ${viewer.seesRow('s')} END`;
  // The offset keeps the campaign's id from tempting the planner to read the campaign by its key.
  return sql`
    SELECT s.id, s.type, s.entry,
      min((${tier} * ${SCALE}::integer + ${kind}) * ${SCALE}::integer - ${often}) AS rank
    FROM (SELECT * FROM search_documents
      WHERE search_keys(campaign_id, lexemes) @@ ${keys}::tsquery OFFSET 0) s
    WHERE ${and(sql`s.campaign_id = ${campaign.id}`, type && sql`s.type = ${type}`, seen)}
    GROUP BY s.id, s.type, s.entry`;
}
