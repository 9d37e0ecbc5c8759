import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';

/** Selects the entries that have the character as subject, visible author or visible mention. */
export function idsOfEntriesWith({ campaign, viewer }: Scope, characterId: string): Sql {
  return sql`
    SELECT e.id FROM chronicles c, LATERAL (
      SELECT id, visibility FROM entries WHERE campaign_id = c.campaign_id AND chronicle_id = c.id OFFSET 0) e
    WHERE c.campaign_id = ${campaign.id} AND c.subject_id = ${characterId}
    UNION ALL
    SELECT id FROM entries WHERE campaign_id = ${campaign.id} AND diarist_id = ${characterId}
    UNION ALL
    SELECT id FROM entries WHERE campaign_id = ${campaign.id} AND author_id = ${characterId}
      AND ${viewer.seesAuthorIn('entries')}
    UNION ALL
    SELECT entry_id FROM mentions m
    WHERE campaign_id = ${campaign.id} AND character_id = ${characterId} AND ${viewer.seesRow('m')}`;
}
