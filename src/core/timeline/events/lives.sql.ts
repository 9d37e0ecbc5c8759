import sql, { type Sql } from 'sql-template-tag';
import { NEVER } from '../../../domain/timeline/placing/position.js';
import { arrayOf } from '../../../platform/database/prepared.js';

/** Recomputes these characters' rows of `lives` from their parts. */
export function deriveLives(campaignId: string, characters: readonly string[]): Sql {
  const landmark = (condition: Sql): Sql => sql`LATERAL (
    SELECT * FROM parts p
    WHERE p.campaign_id = ${campaignId} AND p.character_id = c.id AND p.landmark IS NOT NULL
      AND ${condition} LIMIT 1)`;
  return sql`
    INSERT INTO lives (campaign_id, character_id, born, woke, ended, game, first_death_id, death_id, fate,
      killer_id, heir_account, heir_id, visibility, victor_visibility, side_death, waking_visibility,
      known_to, waking_known_to)
    SELECT ${campaignId}, c.id, birth.position,
      coalesce(waking.position, ${NEVER}), coalesce(dying.position, ${NEVER}), coalesce(waking.game, birth.game),
      first_death.deed_id, dying.deed_id, dying.death->>'fate', (dying.death->>'killer')::uuid,
      dying.death->'heir'->>'account', (dying.death->'heir'->>'character')::uuid,
      coalesce(d.visibility, 'public'), coalesce(d.victor_visibility, 'public'),
      coalesce(dying.role NOT IN ('victim', 'subject') OR d.kind = 'action', FALSE),
      coalesce(woken.visibility, 'public'), coalesce(d.known_to, '{}'), coalesce(woken.known_to, '{}')
    FROM unnest(${arrayOf(characters, 'uuid')}) c (id)
    JOIN ${landmark(sql`p.landmark = 'birth'`)} birth ON TRUE
    LEFT JOIN ${landmark(sql`p.landmark = 'first-death'`)} first_death ON TRUE
    LEFT JOIN ${landmark(sql`p.landmark <> 'death' AND p.state->>'kind' = 'immortal' ORDER BY p.position`)} waking ON TRUE
    LEFT JOIN ${landmark(sql`p.death IS NOT NULL`)} dying ON TRUE
    LEFT JOIN LATERAL (
      SELECT * FROM deeds WHERE campaign_id = ${campaignId} AND id = dying.deed_id LIMIT 1) d ON TRUE
    LEFT JOIN LATERAL (
      SELECT visibility, known_to FROM deeds
      WHERE campaign_id = ${campaignId} AND id = coalesce(first_death.deed_id, waking.deed_id)
        AND kind <> 'birth' LIMIT 1) woken ON TRUE
    ON CONFLICT (campaign_id, character_id) DO UPDATE SET
      (born, woke, ended, game, first_death_id, death_id, fate, killer_id, heir_account, heir_id,
       visibility, victor_visibility, side_death, waking_visibility, known_to, waking_known_to) =
      (excluded.born, excluded.woke, excluded.ended, excluded.game, excluded.first_death_id, excluded.death_id, excluded.fate,
       excluded.killer_id, excluded.heir_account, excluded.heir_id, excluded.visibility, excluded.victor_visibility,
       excluded.side_death, excluded.waking_visibility, excluded.known_to, excluded.waking_known_to)`;
}
