import sql, { join, raw, type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { and, type Db } from '../../../platform/database/db.js';
import { decodeCursor, Page, PageQuery, pageSizeOf, type SortKey } from './page.js';

export const SORT_VALUE_SCHEMAS = { text: z.string(), number: z.int(), uuid: z.guid() };

export type SortColumn = readonly [column: string, type: keyof typeof SORT_VALUE_SCHEMAS];

export interface KeysetQuery {
  /** A minus sign in front reverses it. */
  readonly sort: string;
  /** Together they must be unique. */
  readonly by: readonly [SortColumn, ...SortColumn[]];
  readonly select: Sql;
  readonly from: Sql;
  readonly where: Sql;
  /** Where there is a quicker way than counting. */
  readonly total?: (() => Promise<number>) | false;
}

/** Pages by value and not by offset, so that rows written meanwhile shift nothing. */
export async function listPage<Row>(
  db: Db,
  query: PageQuery,
  listing: KeysetQuery,
): Promise<Page<Row>> {
  const { sort, by, select, from, where, total } = listing;
  const columns = by.map(([column]) => raw(column));
  const key = decodeCursor(
    query,
    sort,
    by.map(([, type]): z.ZodType => SORT_VALUE_SCHEMAS[type]) as [z.ZodType],
  );
  const rows = await db.rows<Row & { sortKey: SortKey }>(sql`
    SELECT ${select}, json_build_array(${sort}::text, ${join(columns)}) AS sort_key
    FROM ${from} WHERE ${and(where, key && afterCursor(sort, columns, key))}
    ORDER BY ${orderBy(sort, columns)} ${pageLimit(query)}`);

  const whole = !key && rows.length <= pageSizeOf(query);
  const count = total || (() => db.count(sql`SELECT count(*) FROM ${from} WHERE ${where}`));
  return Page.of(query, rows, whole ? rows.length : await count(), ({ sortKey }) => sortKey);
}

/**
 * One row more than the page, to tell whether there is another. It is a subquery since, given a
 * number, the planner may expect no more rows than that, and sort them all rather than use the index.
 */
export function pageLimit(query: PageQuery): Sql {
  return sql`LIMIT (SELECT ${pageSizeOf(query) + 1}::integer)`;
}

export function orderBy(sort: string, columns: readonly Sql[]): Sql {
  const direction = raw(sort.startsWith('-') ? 'DESC' : 'ASC');
  return join(columns.map((column) => sql`${column} ${direction}`));
}

export function afterCursor(sort: string, columns: readonly Sql[], key: readonly unknown[]): Sql {
  const beyond = raw(sort.startsWith('-') ? '<' : '>');
  // Left to take its column's type, a forged number could overflow it.
  const values = key.map((one) => (typeof one === 'number' ? sql`${one}::bigint` : one));
  // The first half lets an index start at the cursor when the columns are of several tables.
  return sql`${columns[0]} ${beyond}= ${values[0]} AND (${join(columns)}) ${beyond} (${join(values)})`;
}
