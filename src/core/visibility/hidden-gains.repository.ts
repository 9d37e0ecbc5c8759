import { Injectable } from '@nestjs/common';
import { mapValues } from 'es-toolkit';
import sql, { empty, type Sql } from 'sql-template-tag';
import { cloneJson } from '../../domain/json/clone-json.js';
import type { CharacterState, Sheet } from '../../domain/rules/character-state.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { CharacterPosition } from '../../domain/timeline/timeline-source.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { stateBefore } from '../timeline/timeline.sql.js';
import type { OrderedScope } from './order/visible-order.js';
import { SubstituteHeirLoader } from './substitute-heirs/substitute-heir-loader.js';
import { substituteLives } from './substitute-heirs/substitute-heir.js';

/** A point in a life, on the stored timeline and in the order that the viewer reads. */
interface VisiblePosition extends CharacterPosition {
  readonly visiblePosition: string;
}

@Injectable()
export class HiddenGainsRepository {
  constructor(private readonly heirs: SubstituteHeirLoader) {}

  /**
   * For each position: how much of the ruleset's `lineagePool` had reached the character by then
   * through links that the viewer does not see, either directly or by way of anyone whom the
   * character is seen to carry. A link that moved nothing, as in backstory, passes on no hidden gain.
   * An adjustment counts as a link, even a pre-immortal's, and a visible one that sets the pool
   * cancels all earlier gains.
   * A visible link that the viewer reads on the other side of the position counts too, as does a
   * substitute heir's, so the result can be negative. Callers skip it unless `hasSecrets`.
   */
  async find(
    scope: OrderedScope,
    { lineagePool: pool }: Ruleset,
    positions: readonly VisiblePosition[],
  ): Promise<number[]> {
    const gains = positions.map(() => 0);
    if (!pool || positions.length === 0) return gains;
    const { db, campaign, viewer, order } = scope;
    const linked = await this.heirs.addTo(scope);
    const substitutes = sql`UNION ALL
      SELECT character_id, ended, FALSE, TRUE, amount FROM ${substituteLives(linked)} s WHERE s.heir_id = c.id`;
    const adjustments = sql`parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${campaign.id} AND p.character_id = c.id
        AND p.role = 'subject' AND p.landmark IS NULL AND d.kind = 'adjustment'`;
    const latentIn = (state: Sql): Sql => sql`(${state}->'latent'->>${pool}::text)::bigint`;
    const visibleEnd = order.position('l.ended');
    const rows = await db.rows<{ mark: number; amount: number }>(sql`
      WITH RECURSIVE carried (mark, id, until, visible_until, stored, seen, amount) AS (
        SELECT mark, id, until COLLATE "C", visible_until COLLATE "C", TRUE, TRUE, 0::bigint
        FROM unnest(${positions.map(({ character }) => character)}::uuid[],
          ${positions.map(({ position }) => position)}::text[],
          ${positions.map(({ visiblePosition }) => visiblePosition)}::text[])
          WITH ORDINALITY m (id, until, visible_until, mark)
        UNION ALL
        SELECT c.mark, link.* FROM carried c, LATERAL (
          SELECT l.character_id, l.ended, ${visibleEnd}, l.is_stored AND l.ended < c.until,
            l.is_seen AND ${visibleEnd} < c.visible_until, l.amount
          FROM (
            SELECT character_id, ended, TRUE AS is_stored, ${viewer.seesLink('l')} AS is_seen, (
              SELECT sum(received_amount)::bigint FROM transfers
              WHERE campaign_id = l.campaign_id AND deed_id = l.death_id AND in_force
                AND from_character = l.character_id AND to_character = l.heir_id
                AND received_pool = ${pool}) AS amount
            FROM lives l WHERE l.campaign_id = ${campaign.id} AND l.heir_id = c.id
            UNION ALL
            SELECT NULL, p.position, TRUE, ${viewer.seesRow('d')} AND ${viewer.seesNature('d', 'subject_id')}, (
              SELECT coalesce(sum(CASE WHEN to_character = c.id THEN received_amount ELSE -given_amount END)::bigint,
                ${latentIn(sql`p.state`)} - ${latentIn(stateBefore(campaign.id, sql`c.id`, sql`p.position`))})
              FROM transfers
              WHERE campaign_id = d.campaign_id AND deed_id = d.id AND in_force AND received_pool = ${pool})
            FROM ${adjustments}
            ${linked.substitutes.length > 0 ? substitutes : empty}) l
          WHERE (l.ended < c.until OR ${visibleEnd} < c.visible_until)
            AND l.ended > coalesce((
              SELECT max(p.position) FROM ${adjustments} AND p.position < c.until
                AND ${viewer.seesRow('d')} AND d.facts->'sheet'->>${pool}::text IS NOT NULL), '')
          OFFSET 0) link
        WHERE c.seen AND link.amount <> 0)
      SELECT mark, sum(CASE WHEN stored THEN amount ELSE -amount END)::bigint AS amount
      FROM carried WHERE stored <> seen GROUP BY mark`);
    for (const { mark, amount } of rows) gains[mark - 1] = amount;
    return gains;
  }
}

/** A pre-immortal's gain is in what they will wake with, and anyone else's on the sheet. */
export function stateWithoutGain(
  ruleset: Ruleset,
  state: CharacterState,
  gain = 0,
): CharacterState {
  const { sheet, latent } = state;
  if (!latent) return { ...state, sheet: sheet && withoutGain(ruleset, sheet, gain) };
  const pools = mapValues(latent, (held, pool) =>
    pool === ruleset.lineagePool ? Math.max(0, held - gain) : held,
  );
  return { ...state, latent: pools };
}

function withoutGain({ lineagePool = '', pools }: Ruleset, sheet: Sheet, gain = 0): Sheet {
  const pool = pools[lineagePool];
  if (!pool || gain === 0) return sheet;
  const known = cloneJson(sheet);
  pool.set(known, Math.max(0, pool.get(known) - gain));
  return known;
}
