import sql, { join, raw } from 'sql-template-tag';
import type { z } from 'zod';
import { and, type Db } from '../../../platform/database/db.js';
import {
  afterCursor,
  orderBy,
  pageLimit,
  SORT_VALUE_SCHEMAS,
  type KeysetQuery,
} from './keyset.sql.js';
import { decodeCursor, Page, pageSizeOf, type PageQuery, type SortKey } from './page.js';
import type { Pages } from './pages.js';

/**
 * Runs `listPage` for many parents in one query, as a nested GraphQL field needs. `where` refers
 * to the parent as `parent.id`.
 */
export async function listPages<Row>(
  db: Db,
  query: PageQuery,
  parents: readonly string[],
  { sort, by, select, from, where }: Omit<KeysetQuery, 'total'>,
): Promise<Pages<Row>> {
  const columns = by.map(([column]) => raw(column));
  const key = decodeCursor(
    query,
    sort,
    by.map(([, type]): z.ZodType => SORT_VALUE_SCHEMAS[type]) as [z.ZodType],
  );
  const rows = await db.rows<Row & { parentId: string; sortKey: SortKey }>(sql`
    SELECT parent.id AS parent_id, page.* FROM unnest(${parents}::uuid[]) parent(id), LATERAL (
      SELECT ${select}, json_build_array(${sort}::text, ${join(columns)}) AS sort_key
      FROM ${from} WHERE ${and(where, key && afterCursor(sort, columns, key))}
      ORDER BY ${orderBy(sort, columns)} ${pageLimit(query)}) page`);
  const byParent = new Map(parents.map((id): [string, typeof rows] => [id, []]));
  for (const row of rows) byParent.get(row.parentId)?.push(row);

  const partial = parents.filter(
    (id) => key ?? (byParent.get(id)?.length ?? 0) > pageSizeOf(query),
  );
  const counts =
    partial.length === 0
      ? []
      : await db.rows<{ id: string; total: number }>(sql`
          SELECT parent.id, (SELECT count(*) FROM ${from} WHERE ${where}) AS total
          FROM unnest(${partial}::uuid[]) parent(id)`);
  const totals = new Map(counts.map(({ id, total }) => [id, total]));

  return new Map(
    [...byParent].map(([id, own]) => {
      return [id, Page.of(query, own, totals.get(id) ?? own.length, ({ sortKey }) => sortKey)];
    }),
  );
}
