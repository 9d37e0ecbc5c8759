import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { hiddenFieldKeys } from '../../core/annotations/secret-fields.js';
import { afterCursor, pageLimit } from '../../core/api/paging/keyset.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { RECORD_TABLES } from '../../core/records/record-tables.js';
import { and } from '../../platform/database/db.js';
import { DEED_KIND_NAMES } from '../deeds/deed-kinds.js';
import { PROSE_KINDS } from '../record-kinds.js';
import { FIELD_LETTERS, indexKeyPrefix } from './indexing/lexemes.js';
import type { SearchQuery } from './search.dto.js';
import { SEARCH_TYPES, type SearchType } from './searched-texts.js';
import type { TsQueries } from './ts-queries.js';

/** A record or deed that matches a search. The lowest `rank` is the best. */
export interface SearchRow {
  readonly type: SearchType;
  readonly id: string;
  readonly entry: number;
  readonly rank: number;
}

export type RankKey = readonly [rank: number, entry: number];

/** A rank has three digits in this base: the tier, the kind of record, and the words' frequency. */
const SCALE = 1000;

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
        SELECT * FROM matches WHERE ${and(after && afterCursor('rank', [sql`rank`, sql`entry`], after))}
        ORDER BY rank, entry ${pageLimit(query)}) hits ON TRUE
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
function rankedMatches(scope: Scope, queries: TsQueries, type?: SearchType): Sql {
  const { campaign, viewer } = scope;
  const hiddenFields = [...hiddenFieldKeys(scope)];
  const keys = queries.matching(indexKeyPrefix(campaign.id));
  const tiers = queries.tiers.map(
    (tier, index) => sql`WHEN s.lexemes @@ ${tier}::tsquery THEN ${index}::integer`,
  );
  const tier = sql`CASE ${join(tiers, ' ')} ELSE ${tiers.length}::integer END`;
  const kindOrder = sql`array_position(${SEARCH_TYPES}::text[], s.type)`;
  const frequency = sql`(ts_rank(s.lexemes, ${queries.anyWord}::tsquery) * ${SCALE}::integer)::integer`;
  const conditions = and(
    sql`s.campaign_id = ${campaign.id}`,
    type && sql`s.type = ${type}`,
    viewer.seesAudience('s'),
    hiddenFields.length > 0 && sql`s.lexemes @@ ${queries.matching('')}::tsquery`,
    !viewer.seesAllRows && readsTexts(scope),
  );
  // OFFSET 0 keeps the planner from reading all of the campaign's documents by primary key.
  return sql`
    SELECT s.id, s.type, s.entry,
      min((${tier} * ${SCALE}::integer + ${kindOrder}) * ${SCALE}::integer - ${frequency}) AS rank
    FROM (
      SELECT campaign_id, id, type, entry, audience, ${lexemesWithout(hiddenFields)} AS lexemes
      FROM search_documents WHERE search_keys(campaign_id, lexemes) @@ ${keys}::tsquery OFFSET 0) s
    WHERE ${conditions}
    GROUP BY s.id, s.type, s.entry`;
}

/** A document's lexemes, less those that come only from these fields. */
function lexemesWithout(fields: readonly string[]): Sql {
  if (fields.length === 0) return sql`lexemes`;
  return sql`CASE WHEN field_lexemes IS NULL THEN lexemes ELSE ts_delete(lexemes, ARRAY(
    SELECT lexeme FROM json_each(field_lexemes) field, json_array_elements_text(field.value) lexeme
    GROUP BY lexeme HAVING bool_and(field.key = ANY(${fields}::text[])))) END`;
}

/** For the document `s`: false if its texts are withheld, as those of a deed with a hidden victor. */
function readsTexts({ viewer }: Scope): Sql {
  const holds = (table: string, condition: Sql): Sql => sql`EXISTS (
    SELECT FROM ${raw(table)} r WHERE r.campaign_id = s.campaign_id AND r.id = s.id AND ${condition} OFFSET 0)`;
  const ofDeed = holds('deeds', and(viewer.seesDeed('r'), viewer.readsDeedNotes('r')));
  const ofRecords = PROSE_KINDS.flatMap((kind) => {
    const reads = kind.readsProse?.(viewer, 'r');
    return reads
      ? sql`WHEN s.type = ${kind.name} THEN ${holds(RECORD_TABLES[kind.name], reads)}`
      : [];
  });
  return sql`CASE WHEN s.type = ANY(${DEED_KIND_NAMES}::text[]) THEN ${ofDeed}
    ${join(ofRecords, ' ')} ELSE TRUE END`;
}
