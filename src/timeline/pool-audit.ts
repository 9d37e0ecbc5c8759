import sql from 'sql-template-tag';
import { MAX_DIFFERENCES, type Difference } from '../log/differences.js';
import type { Db } from '../platform/database/db.js';
import type { CharacterState } from '../rules/character-state.js';
import type { Ruleset } from '../rules/ruleset.js';
import { NEVER } from './placing/position.js';
import { stateBefore } from './stored-timeline.js';

const BATCH = 1000;
const BEFORE_ALL = '00000000-0000-0000-0000-000000000000';

interface Holdings {
  readonly characterId: string;
  readonly state: CharacterState | null;
  readonly booked: Readonly<Record<string, number>> | null;
}

/** Checks every character's pools against the sum of their transfers. */
export async function auditPools(
  db: Db,
  campaign: string,
  ruleset: Ruleset,
): Promise<Difference[]> {
  const differences: Difference[] = [];
  let after: string | undefined = BEFORE_ALL;
  while (after && differences.length < MAX_DIFFERENCES) {
    const batch = await holdingsAfter(db, campaign, after);
    for (const { characterId, state, booked } of batch) {
      for (const [column, pool] of Object.entries(ruleset.pools)) {
        const expected = booked?.[column] ?? 0;
        const found = heldIn(() => (state?.sheet ? pool.get(state.sheet) : 0));
        if (found === expected) continue;
        differences.push({
          table: 'pools',
          key: { character_id: characterId },
          column,
          expected,
          found,
        });
      }
    }
    after = batch.at(-1)?.characterId;
  }
  return differences;
}

// A sheet that was altered by hand may not have the shape that the ruleset reads.
function heldIn(read: () => number | undefined): number | null {
  try {
    return read() ?? null;
  } catch {
    return null;
  }
}

function holdingsAfter(db: Db, campaign: string, after: string): Promise<Holdings[]> {
  const transfers = sql`FROM transfers WHERE campaign_id = ${campaign}`;
  return db.rows<Holdings>(sql`
    SELECT l.character_id, ${stateBefore(campaign, sql`l.character_id`, sql`${NEVER}`)} AS state, (
      SELECT json_object_agg(pool, amount) FROM (
        SELECT pool, sum(amount) AS amount FROM (
          SELECT received_pool, received_amount ${transfers} AND to_character = l.character_id
          UNION ALL
          SELECT given_pool, -given_amount ${transfers} AND from_character = l.character_id
        ) line (pool, amount) GROUP BY pool) sums) AS booked
    FROM lives l WHERE l.campaign_id = ${campaign} AND l.character_id > ${after}
    ORDER BY l.character_id LIMIT ${BATCH}`);
}
