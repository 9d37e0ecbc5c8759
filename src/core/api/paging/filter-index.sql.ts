import sql, { raw, type Sql } from 'sql-template-tag';
import { and, type Condition } from '../../../platform/database/db.js';
import { afterCursor, orderBy, pageLimit, sortColumnsOf, type KeysetQuery } from './keyset.sql.js';
import type { SortKey } from './cursor-codec.js';
import { isAmong } from './filters.sql.js';
import { pageSizeOf, type PageQuery } from './page.js';

/**
 * What an index or a tally knows of a filter that much of a campaign may match. It knows the rows as
 * they are stored, whoever reads, so those that a viewer may read otherwise are tested one by one.
 */
export interface FilterIndex {
  /** The filter as the viewer reads it, as a test of one row. */
  readonly matches: Sql;
  /** The filter as the index has it, likewise. */
  readonly isIndexed: Sql;
  /** Counts the rows for which `isIndexed` is true, without reading them. */
  readonly count: Sql;
  /** Selects the ids of all rows that may be indexed and not listed, or listed and not indexed. */
  readonly exceptions: Sql;
  /** Selects ids that include all who match, if the index does not have them in the list's order. */
  readonly candidates?: Sql;
  /** Counts roughly the `candidates` that `count` leaves out, if those can be many. */
  readonly uncounted?: Sql;
}

/** A list before its filter. `alias` names the row, which has a `campaign_id` and an `id`. */
export interface UnfilteredList extends Pick<KeysetQuery, 'from' | 'where'> {
  readonly campaignId: string;
  readonly alias: string;
}

const NOT_FILTERS = ['limit', 'cursor', 'sort'];

/** Whether the query has no filter but these. */
export function filtersOnlyBy<Query extends PageQuery>(
  query: Query,
  ...names: (keyof Query)[]
): boolean {
  return Object.entries(query).every(
    ([name, value]) =>
      value === undefined || NOT_FILTERS.includes(name) || names.includes(name as keyof Query),
  );
}

/** Counts the matches: by correcting the index's count or, if it has more exceptions than rows, one by one. */
export function countMatches(list: UnfilteredList, index: FilterIndex): Sql {
  const { campaignId, from } = list;
  const isListed = and(list.where, index.matches);
  return sql`
    WITH indexed (count) AS (${index.count}),
    most (count) AS (SELECT count + (${index.uncounted ?? sql`0`}) FROM indexed),
    exceptions AS (SELECT * FROM (${index.exceptions}) exception LIMIT (TABLE most) + 1)
    SELECT CASE WHEN (SELECT count(*) FROM exceptions) > (TABLE most)
      THEN (SELECT count(*) FROM ${from} WHERE ${and(isListed, isCandidate(list, index))})
      ELSE (TABLE indexed) + (
        SELECT count(*) FILTER (WHERE ${isListed}) - count(*) FILTER (WHERE ${index.isIndexed}) FROM ${from}
        WHERE ${raw(list.alias)}.campaign_id = ${campaignId} AND ${isAmong(list.alias, sql`TABLE exceptions`)})
    END AS count`;
}

export function isCandidate(list: UnfilteredList, { candidates }: FilterIndex): Sql {
  return candidates ? isAmong(list.alias, candidates) : sql`TRUE`;
}

/** True for the rows of `selectPage`, in a list whose `order` an index has, from where `isNext` begins. */
export function isOnPage(
  query: PageQuery,
  list: UnfilteredList,
  index: FilterIndex,
  order: Sql,
  isNext: Condition,
): Sql {
  if (!index.candidates) return sql`TRUE`;
  const selectNext = (limit: Sql): Sql => sql`
    SELECT ${raw(list.alias)}.id, ${index.matches} AS matches FROM ${list.from}
    WHERE ${and(list.where, isNext)} ORDER BY ${order} ${limit}`;
  return isAmong(list.alias, selectPage(query, index, index.candidates, selectNext));
}

/**
 * Selects a few ids, among which are all that belong on one page. `selectNext` selects the `id` of
 * the list's next rows and whether each `matches`, which soon fills a page if many do. Once it has
 * read as many rows as there are candidates, all of those are taken instead.
 */
export function selectPage(
  query: PageQuery,
  { count, uncounted = sql`0` }: FilterIndex,
  candidates: Sql,
  selectNext: (limit: Sql) => Sql,
): Sql {
  return sql`
    WITH most AS (SELECT (${count}) + (${uncounted})),
    next_rows AS MATERIALIZED (${selectNext(sql`LIMIT (TABLE most)`)}),
    first_matches AS (SELECT id FROM next_rows WHERE matches ${pageLimit(query)})
    TABLE first_matches UNION ALL
    SELECT * FROM (${candidates}) candidate
    WHERE CASE WHEN (SELECT count(*) FROM first_matches) <= ${pageSizeOf(query)}
      THEN (SELECT count(*) FROM next_rows) = (TABLE most) END`;
}

/** `isOnPage` as the `narrow` of a list whose order an index has. */
export function narrowByIndex(
  query: PageQuery,
  list: UnfilteredList,
  index: FilterIndex,
  { sort, by }: Pick<KeysetQuery, 'sort' | 'by'>,
): (after: SortKey | undefined) => Sql {
  const columns = sortColumnsOf(by);
  return (after) =>
    isOnPage(
      query,
      list,
      index,
      orderBy(sort, columns),
      after && afterCursor(sort, columns, after),
    );
}
