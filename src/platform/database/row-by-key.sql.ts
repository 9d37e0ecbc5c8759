import { raw, type Sql } from 'sql-template-tag';

const KEYS = {
  characters: 'id',
  chronicles: 'id',
  deeds: 'id',
  duels: 'id',
  entries: 'id',
  groups: 'id',
  lives: 'character_id',
  story_events: 'id',
  transfers: 'id',
} as const;

/**
 * Joins the row of `table` whose key is in `column`, such as `p.deed_id`, in the same campaign. The
 * LIMIT forces one look-up by key, whatever the planner's statistics say.
 */
export function rowByKey(table: keyof typeof KEYS, column: `${string}.${string}`): Sql {
  const [alias] = column.split('.');
  return raw(`LATERAL (
    SELECT * FROM ${table} WHERE campaign_id = ${alias}.campaign_id AND ${KEYS[table]} = ${column} LIMIT 1)`);
}
