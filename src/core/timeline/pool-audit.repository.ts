import sql, { raw, type Sql } from 'sql-template-tag';
import type { CharacterState } from '../../domain/rules/character-state.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { NEVER } from '../../domain/timeline/placing/position.js';
import type { Db } from '../../platform/database/db.js';
import { MAX_DIFFERENCES, type Difference } from '../event-store/differences.js';
import { stateBefore } from './timeline.sql.js';

const BATCH_SIZE = 1000;

interface PoolRow {
  readonly characterId: string;
  readonly state: CharacterState | null;
  readonly booked: Readonly<Record<string, number>> | null;
}

/** Checks every character's pools against the sum of their transfers, within a transaction. */
export async function auditPools(
  db: Db,
  campaign: string,
  ruleset: Ruleset,
): Promise<Difference[]> {
  const differences: Difference[] = [];
  await db.run(sql`DECLARE pool_audit NO SCROLL CURSOR FOR ${selectPools(campaign)}`);
  while (differences.length < MAX_DIFFERENCES) {
    const batch = await db.rows<PoolRow>(sql`FETCH ${raw(`${BATCH_SIZE}`)} FROM pool_audit`);
    if (batch.length === 0) break;
    for (const { characterId, state, booked } of batch) {
      for (const [column, pool] of Object.entries(ruleset.pools)) {
        const expected = booked?.[column] ?? 0;
        const found = tryRead(() => (state?.sheet ? pool.get(state.sheet) : 0));
        const key = { character_id: characterId };
        if (found !== expected) differences.push({ table: 'pools', key, column, expected, found });
      }
    }
  }
  await db.run(sql`CLOSE pool_audit`);
  return differences;
}

// A sheet that was edited in the database may not have the shape that the ruleset expects.
function tryRead(read: () => number | undefined): number | null {
  try {
    return read() ?? null;
  } catch {
    return null;
  }
}

function selectPools(campaign: string): Sql {
  const transfers = sql`FROM transfers WHERE campaign_id = ${campaign}`;
  return sql`
    SELECT l.character_id, ${stateBefore(campaign, sql`l.character_id`, sql`${NEVER}`)} AS state, (
      SELECT json_object_agg(pool, amount) FROM (
        SELECT pool, sum(amount) AS amount FROM (
          SELECT received_pool, received_amount ${transfers} AND to_character = l.character_id
          UNION ALL
          SELECT given_pool, -given_amount ${transfers} AND from_character = l.character_id
        ) line (pool, amount) GROUP BY pool) sums) AS booked
    FROM lives l WHERE l.campaign_id = ${campaign} ORDER BY l.character_id`;
}
