import { Injectable } from '@nestjs/common';
import { snakeCase } from 'es-toolkit';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { afterCursor, pageLimit } from '../../core/api/paging/keyset.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import type { HitField } from '../../core/records/record-kind.js';
import { RECORD_TABLES, type RecordName } from '../../core/records/record-tables.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { and } from '../../platform/database/db.js';
import type { CharacterRecord } from '../characters/character.record.js';
import { SEARCHED_KINDS, SEARCHED_NAMES } from '../record-kinds.js';
import { FIELD_LETTERS, indexKeyPrefix } from './indexing/lexemes.js';
import type { SearchQuery } from './search.dto.js';
import type { TsQueries } from './ts-queries.js';

/** A record of any kind that matches a search. The lowest `rank` is the best. */
export interface SearchRow {
  readonly type: RecordName;
  readonly id: string;
  readonly entry: number;
  readonly rank: number;
  readonly slug: string | null;
  readonly title: string;
  readonly text: string | null;
  readonly date: StoryDate | null;
  readonly aliases: CharacterRecord['aliases'] | null;
  readonly chronicleId: string | null;
}

export type RankKey = readonly [rank: number, entry: number];

/** A rank has three digits in this base: the tier, the kind of record, and the words' frequency. */
const SCALE = 1000;

const HIT_COLUMN_TYPES: Record<HitField, string> = {
  slug: 'text',
  title: 'text',
  text: 'text',
  date: 'json',
  aliases: 'json',
  chronicleId: 'uuid',
};

@Injectable()
export class SearchRepository {
  /** Gives the rows for a page, and the number of matches on all pages. */
  async search(
    scope: Scope,
    query: SearchQuery,
    tsQueries: TsQueries,
    after?: RankKey,
  ): Promise<{ rows: SearchRow[]; total: number }> {
    // With no matches there is still one row, which has the total.
    const rows = await scope.db.rows<{ total: number } & (SearchRow | { id: null })>(sql`
      WITH matches AS (${rankedMatches(scope, tsQueries, query.type)})
      SELECT * FROM (SELECT count(*) AS total FROM matches) counted LEFT JOIN (
        SELECT * FROM (
          SELECT * FROM matches WHERE ${and(after && afterCursor('rank', [sql`rank`, sql`entry`], after))}
          ORDER BY rank, entry ${pageLimit(query)}) m, ${matchedRecord(scope)}) hits ON TRUE
      ORDER BY rank, entry`);
    return { rows: rows.filter((row) => row.id !== null), total: rows[0]?.total ?? 0 };
  }

  /**
   * Finds which of the words are in any name or alias, hidden ones included. Each word is looked
   * up alone, since one tsquery of all the words costs the square of their number.
   */
  async findNameWords({ db, campaign }: Scope, words: readonly string[]): Promise<Set<string>> {
    const prefix = indexKeyPrefix(campaign.id);
    const rows = await db.rows<{ word: string }>(sql`
      SELECT word FROM unnest(${words}::text[]) word
      WHERE EXISTS (
        SELECT FROM search_documents WHERE search_keys(campaign_id, lexemes) @@
          (${prefix + FIELD_LETTERS.name} || word || ' | ' || ${prefix + FIELD_LETTERS.alias} || word)::tsquery OFFSET 0)`);
    return new Set(rows.map(({ word }) => word));
  }
}

/** Selects the visible matches. A rank depends on one document alone, so no secret can shift it. */
function rankedMatches({ campaign, viewer }: Scope, queries: TsQueries, type?: RecordName): Sql {
  const keys = queries.matching(indexKeyPrefix(campaign.id));
  const tiers = queries.tiers.map(
    (tier, index) => sql`WHEN s.lexemes @@ ${tier}::tsquery THEN ${index}::integer`,
  );
  const tier = sql`CASE ${join(tiers, ' ')} ELSE ${tiers.length}::integer END`;
  const kindOrder = sql`array_position(${SEARCHED_NAMES}::text[], s.type)`;
  const frequency = sql`(ts_rank(s.lexemes, ${queries.anyWord}::tsquery) * ${SCALE}::integer)::integer`;
  // OFFSET 0 keeps the planner from reading all of the campaign's documents by primary key.
  return sql`
    SELECT s.id, s.type, s.entry,
      min((${tier} * ${SCALE}::integer + ${kindOrder}) * ${SCALE}::integer - ${frequency}) AS rank
    FROM (SELECT * FROM search_documents
      WHERE search_keys(campaign_id, lexemes) @@ ${keys}::tsquery OFFSET 0) s
    WHERE ${and(sql`s.campaign_id = ${campaign.id}`, type && sql`s.type = ${type}`, viewer.seesAudience('s'))}
    GROUP BY s.id, s.type, s.entry`;
}

/** Joins the record whose `type` and `id` are in the row `m`. */
function matchedRecord({ campaign, viewer }: Scope): Sql {
  const fields = Object.keys(HIT_COLUMN_TYPES) as HitField[];
  const lookUps = SEARCHED_KINDS.map((kind) => {
    const { name, search } = kind;
    const columns = fields.map((field) => {
      const column = search?.hitColumns[field];
      if (!column) return raw(`NULL::${HIT_COLUMN_TYPES[field]}`);
      return field === 'slug' ? slugIn(viewer, 'r', kind) : raw(column);
    });
    return sql`(SELECT ${join(columns)} FROM ${raw(RECORD_TABLES[name])} r
      WHERE m.type = ${name} AND campaign_id = ${campaign.id} AND id = m.id LIMIT 1)`;
  });
  return sql`LATERAL (${join(lookUps, ' UNION ALL ')}) found (${raw(fields.map(snakeCase).join(', '))})`;
}
