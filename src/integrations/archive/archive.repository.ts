import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { RECORD_NAMES, RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { NEVER } from '../../domain/timeline/placing/position.js';
import type { DuelRecord } from '../../modules/duels/duel.entity.js';
import { RECORD_KINDS } from '../../modules/record-kinds.js';
import { LIMITS } from '../../platform/limits.js';

const BATCH_SIZE = 250;

/** A table, an expression for the ids or the array of ids in its row `t`, and the ids' table. */
type ForeignKey = readonly [table: string, ids: string, target: string];

/** A kind that is not listed here has its `RecordKind.references` checked as foreign keys. */
const FOREIGN_KEYS: Partial<Record<RecordName, readonly ForeignKey[]>> = {
  character: [
    ['parts', 't.character_id', 'characters'],
    ['parts', 't.deed_id', 'deeds'],
    ['teachings', 't.teacher_id', 'characters'],
    ['known_secrets', 't.character_id', 'characters'],
    ['characters', "(t.portrait->>'imageId')::uuid, (t.portrait->>'thumbnailId')::uuid", 'images'],
  ],
  deed: [
    ['deeds', 't.place', 'places'],
    ['deeds', 't.after', 'deeds'],
    ['deeds', 't.dies', 'characters'],
    ['deeds', 't.killer_id', 'characters'],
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
  ],
  report: [
    ['reports', 'array_remove(t.named, t.place_id)', 'characters'],
    ['reports', 't.place_id', 'places'],
  ],
  duel: [
    ['duels', 't.fighter_ids', 'characters'],
    ['duels', "CASE WHEN t.outcome IS NULL THEN (t.standing->>'placeId')::uuid END", 'places'],
    ['exchanges', 't.duel_id', 'duels'],
    ['engagements', 't.duel_id', 'duels'],
    ['engagements', 't.character_id', 'characters'],
  ],
};

function listForeignKeys(name: RecordName): readonly ForeignKey[] {
  const { references = [] } = RECORD_KINDS.find((kind) => kind.name === name) ?? {};
  return (
    FOREIGN_KEYS[name] ??
    references.map(({ to, column, via }) => [
      via?.[0] ?? RECORD_TABLES[name],
      `t.${column}`,
      RECORD_TABLES[to],
    ])
  );
}

interface ConsistencyCheck {
  /** Selects the `id` at fault from a table aliased `t`. Ends in a WHERE clause, to be extended. */
  readonly faulty: Sql;
  readonly cause: (id: string) => string;
}

// OFFSET 0 forces a look-up by key, since the planner has no statistics on rows this new.
function lacks(table: string, condition: string): Sql {
  return raw(`NOT EXISTS (
    SELECT FROM ${table} o WHERE o.campaign_id = t.campaign_id AND ${condition} OFFSET 0)`);
}

function lateralLife(character: string): Sql {
  return raw(`LATERAL (
    SELECT * FROM lives WHERE campaign_id = t.campaign_id AND character_id = ${character} LIMIT 1)`);
}

/** A record may keep the id of a place that was merged into another. */
const IS_MERGED_PLACE = "o.type = 'place' AND o.slug = wanted::text";

/** Finds faults in a restored log whose events are each valid, but do not fit together. */
const CONSISTENCY_CHECKS: readonly ConsistencyCheck[] = [
  ...RECORD_NAMES.flatMap(listForeignKeys).map(([table, ids, target]) => ({
    faulty: sql`
      SELECT wanted AS id FROM ${raw(table)} t, unnest(ARRAY[${raw(ids)}]) wanted
      WHERE wanted IS NOT NULL AND ${lacks(target, 'o.id = wanted')}
        AND ${target === 'places' ? lacks('record_slugs', IS_MERGED_PLACE) : sql`TRUE`}`,
    cause: (id: string) => `Its ${table} name ${id}, which is not among its ${target}.`,
  })),
  {
    faulty: sql`
      SELECT t.id FROM places t WHERE EXISTS (
        WITH RECURSIVE chain (id, level) AS (
          SELECT t.parent_id, 1
          UNION ALL
          SELECT (SELECT parent_id FROM places WHERE campaign_id = t.campaign_id AND id = coalesce((
            SELECT id FROM record_slugs WHERE campaign_id = t.campaign_id AND type = 'place'
              AND slug = chain.id::text LIMIT 1), chain.id)), level + 1
          FROM chain WHERE id IS NOT NULL AND level <= ${LIMITS.placeDepth})
        SELECT FROM chain WHERE level > ${LIMITS.placeDepth})`,
    cause: (id) => `The place ${id} lies within itself, or within too many others.`,
  },
  {
    faulty: sql`SELECT t.id FROM characters t WHERE ${lacks('lives', 'o.character_id = t.id')}`,
    cause: (id) => `The character ${id} has no birth.`,
  },
  {
    // Every id in a deed's facts is a character's, except in free text and a ruleset's own data.
    // A death's killer is left out too: they have no row in `parts`, and the check of
    // `deeds.killer_id` above finds one who does not exist.
    faulty: sql`
      SELECT t.id FROM deeds t, jsonb_path_query(
        t.facts::jsonb - '{sheet,add,input,choices,manner,reason,cause,killer}'::text[],
        'strict $.** ? (@ like_regex "^[0-9a-f-]{36}$")') named
      WHERE ${lacks('parts', "o.deed_id = t.id AND o.character_id = (named #>> '{}')::uuid")}`,
    cause: (id) => `The deed ${id} names someone who has no part in it.`,
  },
  {
    faulty: sql`
      SELECT t.character_id AS id FROM parts t, ${lateralLife('t.character_id')} life
      WHERE (t.position < life.born OR t.position > life.ended
        OR (t.death IS NOT NULL AND t.position <> life.ended))`,
    cause: (id) => `The character ${id} has a deed outside their life.`,
  },
  {
    // A lineage with a cycle would never end.
    faulty: sql`
      SELECT t.character_id AS id FROM lives t
      CROSS JOIN ${lateralLife('t.heir_id')} heir LEFT JOIN ${lateralLife('heir.heir_id')} next ON TRUE
      WHERE (heir.ended < t.ended OR coalesce(next.ended, ${NEVER}) <= t.ended)`,
    cause: (id) => `The Quickening of ${id} passes to someone who was dead.`,
  },
  {
    faulty: sql`
      SELECT t.id FROM duels t, LATERAL (
        SELECT count(*), max(number) FROM exchanges WHERE campaign_id = t.campaign_id AND duel_id = t.id) x
      WHERE (x.count <> x.max OR x.count <> (t.standing->>'exchanges')::integer
        OR t.is_challenge <> (x.count = 0) OR t.is_challenge AND t.outcome IS NOT NULL)`,
    cause: (id) => `The duel ${id} has an exchange too few or too many.`,
  },
];

@Injectable()
export class ArchiveRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** Reads all ids through a database cursor, since each page of a list would count its total. */
  async *readIdBatches(scope: Scope, name: RecordName): AsyncGenerator<string[]> {
    const { db, campaign, order } = await this.orders.withOrder(scope);
    const cursor = raw(`archived_${RECORD_TABLES[name]}`);
    await db.run(sql`
      DECLARE ${cursor} NO SCROLL CURSOR FOR
      SELECT id FROM ${raw(RECORD_TABLES[name])} WHERE campaign_id = ${campaign.id}
      ORDER BY ${name === 'deed' ? order.position('position') : raw('entry')}, id`);
    for (;;) {
      const rows = await db.rows<{ id: string }>(sql`FETCH ${raw(`${BATCH_SIZE}`)} FROM ${cursor}`);
      if (rows.length === 0) return;
      yield rows.map(({ id }) => id);
    }
  }

  /** Describes the first inconsistency between the campaign's tables, if there is any. */
  async findInconsistency({ db, campaign }: Scope): Promise<string | undefined> {
    // A dry run never reaches the commit, at which these would be checked.
    await db.run(sql`SET CONSTRAINTS ALL IMMEDIATE`);
    for (const { faulty, cause } of CONSISTENCY_CHECKS) {
      const query = sql`${faulty} AND t.campaign_id = ${campaign.id} LIMIT 1`;
      const row = await db.row<{ id: string }>(query);
      if (row) return cause(row.id);
    }
    return undefined;
  }

  listOpenDuels({ db, campaign }: Scope): Promise<DuelRecord[]> {
    return db.rows(
      sql`SELECT * FROM duels WHERE campaign_id = ${campaign.id} AND outcome IS NULL AND NOT is_challenge`,
    );
  }
}
