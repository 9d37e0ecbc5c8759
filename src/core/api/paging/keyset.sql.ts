import { groupBy } from 'es-toolkit';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { and, type Db } from '../../../platform/database/db.js';
import { CursorCodec, type CursorOwner, type SortKey } from './cursor-codec.js';
import { Page, pageSizeOf, type PageQuery } from './page.js';
import type { Pages } from './pages.js';

const SORT_VALUE_SCHEMAS = { text: z.string(), number: z.int(), uuid: z.guid() };

export type SortColumn = readonly [column: string | Sql, type: keyof typeof SORT_VALUE_SCHEMAS];

type ListScope = CursorOwner & { readonly db: Db };
type Sorted<Row> = Row & { sortKey: SortKey };

export interface KeysetQuery {
  /** The name of the order. A leading minus sign reverses it. */
  readonly sort: string;
  /** The sort columns, which together must be unique. */
  readonly by: readonly [SortColumn, ...SortColumn[]];
  readonly select: Sql;
  readonly from: Sql;
  readonly where: Sql;
  /** A condition that keeps all rows of the page after this key, for an order that no index has. */
  readonly narrow?: (after: SortKey | undefined) => Sql;
  /** Returns the total, for lists that have a quicker way than counting rows. */
  readonly total?: (() => Promise<number>) | false;
}

/** Reads one page. It pages by sort key and not by offset, so concurrent writes shift nothing. */
export async function listPage<Row>(
  scope: ListScope,
  query: PageQuery,
  keysetQuery: KeysetQuery,
): Promise<Page<Row>> {
  const { db } = scope;
  const { from, where, total } = keysetQuery;
  const cursors = codecOf(scope, keysetQuery);
  const rows = await db.rows<Sorted<Row>>(selectPage(query, keysetQuery, cursors.decode(query)));
  const count = total || (() => db.count(sql`SELECT count(*) FROM ${from} WHERE ${where}`));
  const size = isOnlyPage(query, rows) ? rows.length : await count();
  return Page.of(query, rows, size, ({ sortKey }) => cursors.encode(sortKey));
}

/**
 * Runs `listPage` for many parents in one query, as a nested GraphQL field needs. `where` refers
 * to the parent as `parent.id`.
 */
export async function listPages<Row>(
  scope: ListScope,
  query: PageQuery,
  parents: readonly string[],
  keysetQuery: Omit<KeysetQuery, 'total'>,
): Promise<Pages<Row>> {
  const { db } = scope;
  const { from, where } = keysetQuery;
  const cursors = codecOf(scope, keysetQuery);
  const rows = await db.rows<Sorted<Row> & { parentId: string }>(sql`
    SELECT parent.id AS parent_id, page.* FROM unnest(${parents}::uuid[]) parent(id),
      LATERAL (${selectPage(query, keysetQuery, cursors.decode(query))}) page`);
  const byParent = groupBy(rows, ({ parentId }) => parentId);

  const toCount = parents.filter((id) => !isOnlyPage(query, byParent[id] ?? []));
  const counts =
    toCount.length === 0
      ? []
      : await db.rows<{ id: string; total: number }>(sql`
          SELECT parent.id, (SELECT count(*) FROM ${from} WHERE ${where}) AS total
          FROM unnest(${toCount}::uuid[]) parent(id)`);
  const totals = new Map(counts.map(({ id, total }) => [id, total]));
  return new Map(
    parents.map((id) => {
      const own = byParent[id] ?? [];
      const total = totals.get(id) ?? own.length;
      return [id, Page.of(query, own, total, ({ sortKey }) => cursors.encode(sortKey))];
    }),
  );
}

function codecOf(
  scope: ListScope,
  { sort, by }: KeysetQuery,
): CursorCodec<z.ZodType<string | number>[]> {
  return new CursorCodec(
    scope,
    sort,
    by.map(([, type]) => SORT_VALUE_SCHEMAS[type]),
  );
}

function selectPage(
  query: PageQuery,
  { sort, by, select, from, where, narrow }: KeysetQuery,
  key?: SortKey,
): Sql {
  const columns = sortColumnsOf(by);
  return sql`
    SELECT ${select}, json_build_array(${join(columns)}) AS sort_key
    FROM ${from} WHERE ${and(where, narrow?.(key), key && afterCursor(sort, columns, key))}
    ORDER BY ${orderBy(sort, columns)} ${pageLimit(query)}`;
}

export function sortColumnsOf(by: KeysetQuery['by']): Sql[] {
  return by.map(([column]) => (typeof column === 'string' ? raw(column) : column));
}

function isOnlyPage(query: PageQuery, rows: readonly unknown[]): boolean {
  return query.cursor === undefined && rows.length <= pageSizeOf(query);
}

/**
 * Asks for one row more than the page, to tell whether there is a next page. The limit is a
 * subquery: given a plain number, the planner may expect no more rows than that, and sort them all
 * instead of using the index.
 */
export function pageLimit(query: PageQuery): Sql {
  return sql`LIMIT (SELECT ${pageSizeOf(query) + 1}::integer)`;
}

export function orderBy(sort: string, columns: readonly Sql[]): Sql {
  const direction = raw(sort.startsWith('-') ? 'DESC' : 'ASC');
  return join(columns.map((column) => sql`${column} ${direction}`));
}

export function afterCursor(sort: string, columns: readonly Sql[], key: readonly unknown[]): Sql {
  const operator = raw(sort.startsWith('-') ? '<' : '>');
  // Numbers are cast to bigint, since a cursor of another list could overflow the column's own type.
  const values = key.map((value) => (typeof value === 'number' ? sql`${value}::bigint` : value));
  // The first comparison lets an index start at the cursor even if the columns span tables.
  return sql`${columns[0]} ${operator}= ${values[0]} AND (${join(columns)}) ${operator} (${join(values)})`;
}
