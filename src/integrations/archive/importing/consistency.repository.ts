import sql, { raw, type Sql } from 'sql-template-tag';
import type { Db } from '../../../platform/database/db.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { NEVER } from '../../../domain/timeline/placing/position.js';
import { auditPools } from '../../../core/timeline/pool-audit.js';
import { invalidLog } from './archive-problems.js';

/** The ids, or the one array of ids, that a table's rows hold of another table's. */
const REFERENCES: readonly (readonly [table: string, ids: string, target: string])[] = [
  ['parts', 't.character_id', 'characters'],
  ['parts', 't.deed_id', 'deeds'],
  ['teachings', 't.teacher_id', 'characters'],
  ['deeds', 't.place', 'places'],
  ['deeds', 't.after', 'deeds'],
  ['deeds', 't.dies', 'characters'],
  ['deeds', 't.ledger', 'transfers'],
  ['lives', 't.character_id, t.killer_id, t.heir_id', 'characters'],
  ['lives', 't.character_id, t.first_death_id, t.death_id', 'deeds'],
  ['transfers', 't.reverses', 'transfers'],
  ['transfers', 'CASE WHEN t.in_force THEN t.deed_id END', 'deeds'],
  [
    'transfers',
    'CASE WHEN t.in_force THEN ARRAY[t.from_character, t.to_character] END',
    'characters',
  ],
  ['chronicles', 't.subject_id', 'characters'],
  ['assignments', 't.watcher_id', 'characters'],
  ['entries', 't.chronicle_id', 'chronicles'],
  ['entries', 't.author_id', 'characters'],
  ['mentions', 't.character_id', 'characters'],
  ['reports', 'array_remove(t.named, t.place_id)', 'characters'],
  ['reports', 't.place_id', 'places'],
  ['duels', 't.fighter_ids', 'characters'],
  ['duels', "CASE WHEN t.outcome IS NULL THEN (t.standing->>'placeId')::uuid END", 'places'],
  ['exchanges', 't.duel_id', 'duels'],
  ['engagements', 't.duel_id', 'duels'],
  ['engagements', 't.character_id', 'characters'],
];

interface Check {
  /** Selects the `id` of what is at fault, from the campaign's rows, known as `t`. */
  readonly faulty: Sql;
  readonly cause: (id: string) => string;
}

// OFFSET 0 keeps it a look-up by key: the planner knows nothing of rows that are so new.
function lacks(table: string, condition: string): Sql {
  return raw(`NOT EXISTS (
    SELECT FROM ${table} o WHERE o.campaign_id = t.campaign_id AND ${condition} OFFSET 0)`);
}

function lifeOf(character: string): Sql {
  return raw(`LATERAL (
    SELECT * FROM lives WHERE campaign_id = t.campaign_id AND character_id = ${character} LIMIT 1)`);
}

const CHECKS: readonly Check[] = [
  ...REFERENCES.map(([table, ids, target]) => ({
    faulty: sql`
      SELECT wanted AS id FROM ${raw(table)} t, unnest(ARRAY[${raw(ids)}]) wanted
      WHERE wanted IS NOT NULL AND ${lacks(target, 'o.id = wanted')}`,
    cause: (id: string) => `Its ${table} name ${id}, which is not among its ${target}.`,
  })),
  {
    faulty: sql`SELECT t.id FROM characters t WHERE ${lacks('lives', 'o.character_id = t.id')}`,
    cause: (id) => `The character ${id} has no birth.`,
  },
  {
    // Every id in a deed's facts is a character's, but for what a ruleset or the Storyteller wrote.
    faulty: sql`
      SELECT t.id FROM deeds t, jsonb_path_query(
        t.facts::jsonb - '{sheet,add,input,choices,manner,reason}'::text[],
        'strict $.** ? (@ like_regex "^[0-9a-f-]{36}$")') named
      WHERE ${lacks('parts', "o.deed_id = t.id AND o.character_id = (named #>> '{}')::uuid")}`,
    cause: (id) => `The deed ${id} names someone who has no part in it.`,
  },
  {
    faulty: sql`
      SELECT t.character_id AS id FROM parts t, ${lifeOf('t.character_id')} life
      WHERE (t.position < life.born OR t.position > life.ended
        OR (t.death IS NOT NULL AND t.position <> life.ended))`,
    cause: (id) => `The character ${id} has a deed outside their life.`,
  },
  {
    // A lineage that ran in a ring would never end.
    faulty: sql`
      SELECT t.character_id AS id FROM lives t
      CROSS JOIN ${lifeOf('t.heir_id')} heir LEFT JOIN ${lifeOf('heir.heir_id')} next ON TRUE
      WHERE (heir.ended < t.ended OR coalesce(next.ended, ${NEVER}) <= t.ended)`,
    cause: (id) => `The Quickening of ${id} passes to someone who was dead.`,
  },
  {
    faulty: sql`
      SELECT t.id FROM duels t, LATERAL (
        SELECT count(*), max(number) FROM exchanges WHERE campaign_id = t.campaign_id AND duel_id = t.id) x
      WHERE (x.count <> x.max OR x.count <> (t.standing->>'exchanges')::integer)`,
    cause: (id) => `The duel ${id} has an exchange too few or too many.`,
  },
];

/** Refuses a campaign whose events are each well formed, but do not fit together. */
export async function assertCoherent(db: Db, campaign: string, ruleset: Ruleset): Promise<void> {
  for (const { faulty, cause } of CHECKS) {
    const row = await db.row<{ id: string }>(
      sql`${faulty} AND t.campaign_id = ${campaign} LIMIT 1`,
    );
    if (row) throw invalidLog(cause(row.id));
  }
  const [wrong] = await auditPools(db, campaign, ruleset);
  if (wrong)
    throw invalidLog(`A character's pool of ${wrong.column} differs from their transfers.`);
}
