import { Injectable } from '@nestjs/common';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { afterCursor, pageLimit } from '../../core/api/paging/keyset.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { hasHappened } from '../../core/timeline/as-of.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { and } from '../../platform/database/db.js';
import { DEED_KIND_NAMES } from '../deeds/deed-kinds.js';
import { FIELD_LETTERS, indexKeyPrefix, LINK_SOURCE } from './indexing/lexemes.js';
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
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** Gives the rows for a page, and the number of matches on all pages. `hiddenSources` find nothing. */
  async search(
    scope: Scope,
    query: SearchQuery,
    tsQueries: TsQueries,
    hiddenSources: readonly string[],
    after?: RankKey,
  ): Promise<{ rows: SearchRow[]; total: number }> {
    const ordered = await this.orders.withOrderForAsOf(scope);
    // With no matches there is still one row, which has the total.
    const rows = await scope.db.rows<{ total: number } & (SearchRow | { id: null })>(sql`
      WITH matches AS (${rankedMatches(ordered, tsQueries, hiddenSources, query.type)})
      SELECT * FROM (SELECT count(*) AS total FROM matches) counted LEFT JOIN (
        SELECT * FROM matches WHERE ${and(after && afterCursor('rank', [sql`rank`, sql`entry`], after))}
        ORDER BY rank, entry ${pageLimit(query)}) hits ON TRUE
      ORDER BY rank, entry`);
    return { rows: rows.filter((row) => row.id !== null), total: rows[0]?.total ?? 0 };
  }

  /** Finds the sources, in matching documents, that are links whose typed name has a word of the query. */
  async findLinkSources({ db, campaign }: Scope, queries: TsQueries): Promise<string[]> {
    const keys = queries.matching(indexKeyPrefix(campaign.id));
    const rows = await db.rows<{ key: string }>(sql`
      SELECT DISTINCT source.key FROM (
        SELECT campaign_id, lexemes_by_source FROM search_documents
        WHERE search_keys(campaign_id, lexemes) @@ ${keys}::tsquery OFFSET 0) s,
        json_each(s.lexemes_by_source) source
      WHERE s.campaign_id = ${campaign.id} AND starts_with(source.key, ${LINK_SOURCE})
        AND array_to_tsvector(ARRAY(SELECT json_array_elements_text(source.value))) @@ ${queries.anyWord}::tsquery`);
    return rows.map(({ key }) => key);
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
function rankedMatches(
  scope: OrderedScope,
  queries: TsQueries,
  hiddenSources: readonly string[],
  type?: SearchType,
): Sql {
  const { campaign, viewer } = scope;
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
    hiddenSources.length > 0 && sql`s.lexemes @@ ${queries.matching('')}::tsquery`,
    !viewer.seesAllRows && readsIfDeed(scope),
    scope.asOf !== null && hasBegun(scope),
  );
  // OFFSET 0 keeps the planner from reading all of the campaign's documents by primary key.
  return sql`
    SELECT s.id, s.type, s.entry,
      min((${tier} * ${SCALE}::integer + ${kindOrder}) * ${SCALE}::integer - ${frequency}) AS rank
    FROM (
      SELECT campaign_id, id, type, entry, audience, ${lexemesWithout(hiddenSources)} AS lexemes
      FROM search_documents WHERE search_keys(campaign_id, lexemes) @@ ${keys}::tsquery OFFSET 0) s
    WHERE ${conditions}
    GROUP BY s.id, s.type, s.entry`;
}

/** A document's lexemes, less those that come only from these sources. */
function lexemesWithout(sources: readonly string[]): Sql {
  if (sources.length === 0) return sql`lexemes`;
  return sql`CASE WHEN lexemes_by_source IS NULL THEN lexemes ELSE ts_delete(lexemes, ARRAY(
    SELECT lexeme FROM json_each(lexemes_by_source) source, json_array_elements_text(source.value) lexeme
    GROUP BY lexeme HAVING bool_and(source.key = ANY(${sources}::text[])))) END`;
}

/** For the document `s`: false if it is a deed's, and the deed is hidden or its texts are withheld. */
function readsIfDeed({ viewer }: Scope): Sql {
  return sql`s.type <> ALL(${DEED_KIND_NAMES}::text[]) OR EXISTS (
    SELECT FROM deeds d WHERE d.campaign_id = s.campaign_id AND d.id = s.id
      AND ${viewer.seesDeed('d')} AND ${viewer.readsDeedNotes('d')} OFFSET 0)`;
}

/** For the document `s`: false if it is of something dated that comes after the scope's date. */
function hasBegun(scope: OrderedScope): Sql {
  const exists = (table: string, condition: Sql): Sql => sql`EXISTS (
    SELECT FROM ${raw(table)} t WHERE t.campaign_id = s.campaign_id AND t.id = s.id AND ${condition} OFFSET 0)`;
  return sql`CASE
    WHEN s.type = ANY(${DEED_KIND_NAMES}::text[]) THEN ${exists('deeds', hasHappened(scope, 't.position'))}
    WHEN s.type = 'story-event' THEN ${exists('story_events', sql`t.point <= ${scope.asOf}`)}
    WHEN s.type = 'entry' THEN ${exists('entries', sql`t.point <= ${scope.asOf}`)}
    WHEN s.type = 'report' THEN ${exists('reports', sql`t.date_from <= ${scope.asOf}`)}
    WHEN s.type = 'duel' THEN ${exists('duels', sql`t.date_from <= ${scope.asOf}`)}
    ELSE TRUE END`;
}
