import sql from 'sql-template-tag';
import type { CharacterSecrecy } from '../../domain/visibility.js';
import type { Scope } from '../auth/scope.js';

/** How secret each of these characters is, by id, whoever the viewer is. */
export async function findCharacterSecrecy(
  { db, campaign }: Scope,
  ids: readonly (string | null | undefined)[],
): Promise<Map<string, CharacterSecrecy>> {
  const rows = await db.rows<CharacterSecrecy & { id: string }>(sql`
    SELECT id, visibility, public_kind, (
      SELECT waking_visibility FROM lives
      WHERE campaign_id = c.campaign_id AND character_id = c.id AND c.kind <> 'immortal') AS waking_visibility
    FROM characters c
    WHERE campaign_id = ${campaign.id} AND id = ANY(${ids.filter(Boolean)})`);
  return new Map(rows.map((row) => [row.id, row]));
}
