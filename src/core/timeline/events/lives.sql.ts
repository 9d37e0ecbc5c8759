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
      killer_id, heir_account, heir_id, waking_id)
    SELECT ${campaignId}, c.id, birth.position,
      coalesce(waking.position, ${NEVER}), coalesce(dying.position, ${NEVER}), coalesce(waking.game, birth.game),
      first_death.deed_id, dying.deed_id, dying.death->>'fate', (dying.death->>'killer')::uuid,
      dying.death->'heir'->>'account', (dying.death->'heir'->>'character')::uuid,
      nullif(coalesce(first_death.deed_id, waking.deed_id), birth.deed_id)
    FROM unnest(${arrayOf(characters, 'uuid')}) c (id)
    JOIN ${landmark(sql`p.landmark = 'birth'`)} birth ON TRUE
    LEFT JOIN ${landmark(sql`p.landmark = 'first-death'`)} first_death ON TRUE
    LEFT JOIN ${landmark(sql`p.landmark <> 'death' AND p.state->>'kind' = 'immortal' ORDER BY p.position`)} waking ON TRUE
    LEFT JOIN ${landmark(sql`p.death IS NOT NULL`)} dying ON TRUE
    ON CONFLICT (campaign_id, character_id) DO UPDATE SET
      (born, woke, ended, game, first_death_id, death_id, fate, killer_id, heir_account, heir_id, waking_id) =
      (excluded.born, excluded.woke, excluded.ended, excluded.game, excluded.first_death_id, excluded.death_id, excluded.fate,
       excluded.killer_id, excluded.heir_account, excluded.heir_id, excluded.waking_id)`;
}
