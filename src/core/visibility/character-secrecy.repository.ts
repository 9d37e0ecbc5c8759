import sql from 'sql-template-tag';
import type { CharacterSecrecy } from '../../domain/visibility.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Scope } from '../auth/scope.js';

/** How secret each of these characters is, by id, whoever the viewer is. */
export async function findCharacterSecrecy(
  { db, campaign }: Scope,
  ids: readonly (string | null | undefined)[],
): Promise<Map<string, CharacterSecrecy>> {
  const rows = await db.rows<CharacterSecrecy & { id: string }>(sql`
    SELECT id, visibility, known_to, public_kind, kind_visibility, (
      SELECT json_build_object('visibility', d.visibility, 'knownTo', d.known_to)
      FROM lives l, ${rowByKey('deeds', 'l.waking_id')} d
      WHERE l.campaign_id = c.campaign_id AND l.character_id = c.id AND c.kind <> 'immortal') AS waking
    FROM characters c
    WHERE campaign_id = ${campaign.id} AND id = ANY(${ids.filter(Boolean)})`);
  return new Map(rows.map((row) => [row.id, row]));
}
