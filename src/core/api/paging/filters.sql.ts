import sql, { join, raw, Sql } from 'sql-template-tag';
import { and, type Condition } from '../../../platform/database/db.js';

/** A filter whose matches an index finds, without reading the rest of the list. */
export interface IndexedFilter {
  /** The filter as a condition that an index answers. */
  readonly condition: Sql;
  /** Selects ids that include all who match. Its first rows should not wait for its last. */
  readonly candidates: Sql;
  /** The filter as a test of one row. */
  readonly matches: Sql;
}

/** A plain condition is one that most rows may meet, or that no index answers. */
export type Filter = IndexedFilter | Condition;

/** The numbers of candidates to read in turn, until one filter has no more. */
const CANDIDATE_COUNTS = raw(`ARRAY[${Array.from({ length: 12 }, (_, n) => 128 * 4 ** n).join()}]`);

/** Keeps exactly the selected ids. Without `matches`, testing any row reads them all once. */
export function filterByIds(alias: string, ids: Sql, matches?: Sql): IndexedFilter {
  return {
    condition: isAmong(alias, ids),
    candidates: ids,
    matches: matches ?? sql`${raw(alias)}.id IN (SELECT unnest(ARRAY(${ids})))`,
  };
}

/** Keeps those of the `candidates` that pass the test. */
export function filterByTest(alias: string, candidates: Sql, matches: Sql): IndexedFilter {
  return { condition: and(isAmong(alias, candidates), withoutIndex(matches)), candidates, matches };
}

/** For a condition on the row `alias` that an index of `table` answers. */
export function filterByColumns(
  campaignId: string,
  table: string,
  alias: string,
  condition: Sql,
): IndexedFilter {
  const row = raw(alias);
  const candidates = sql`SELECT ${row}.id FROM ${raw(table)} ${row}
    WHERE ${and(sql`${row}.campaign_id = ${campaignId}`, condition)}`;
  return { condition, candidates, matches: condition };
}

/**
 * True for the row `alias` if it passes all the filters. Of several indexed ones, only that with the
 * fewest candidates is read whole, which the planner could not tell from its statistics.
 */
export function matchesAll(alias: string, filters: readonly Filter[]): Sql {
  const indexed = filters.filter(isIndexed);
  if (indexed.length <= 1) return and(...filters.map(toCondition));
  const others = filters.filter((filter): filter is Condition => !isIndexed(filter));
  return and(isAmong(alias, selectFewest(indexed)), testAll(indexed), ...others);
}

/** True for a row that passes all the filters, for a query that finds its rows in another way. */
export function testAll(filters: readonly Filter[]): Sql {
  return withoutIndex(and(...filters.map((one) => (isIndexed(one) ? one.matches : one))));
}

/** Leaves it to the planner whether to use the filter's index. */
export function toCondition(filter: Filter): Condition {
  return isIndexed(filter) ? filter.condition : filter;
}

export function isAmong(alias: string, ids: Sql): Sql {
  return sql`${raw(alias)}.id = ANY(ARRAY(${ids}))`;
}

/** A materialized CTE is computed only as far as it is read, and once. */
function selectFewest(filters: readonly IndexedFilter[]): Sql {
  const forEach = (separator: string, write: (name: Sql, n: Sql, ids: Sql) => Sql): Sql =>
    join(
      filters.map(({ candidates }, n) => write(raw(`candidates_${n}`), raw(`${n}`), candidates)),
      separator,
    );
  return sql`
    WITH ${forEach(', ', (name, _n, ids) => sql`${name} AS MATERIALIZED (${ids})`)},
    fewest AS MATERIALIZED (
      SELECT n FROM unnest(${CANDIDATE_COUNTS}) most, LATERAL (
        ${forEach(' UNION ALL ', (name, n) => sql`SELECT ${n} WHERE NOT EXISTS (TABLE ${name} OFFSET most)`)}) ended (n)
      LIMIT 1)
    ${forEach(' UNION ALL ', (name, n) => sql`SELECT * FROM ${name} WHERE (TABLE fewest) = ${n}`)}`;
}

/** Keeps the planner from reading all who meet the condition from an index. */
function withoutIndex(condition: Sql): Sql {
  return sql`(${condition}) IS TRUE`;
}

function isIndexed(filter: Filter): filter is IndexedFilter {
  return Boolean(filter) && !(filter instanceof Sql);
}
