import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { Scope } from '../../../core/auth/scope.js';
import { and } from '../../../platform/database/db.js';
import { pageLimit, orderBy, afterCursor } from '../../../core/api/paging/keyset.sql.js';
import { decodeCursor, Page, pageSizeOf, type PageQuery } from '../../../core/api/paging/page.js';
import { deedColumns, type VisibleDeed } from '../deed.sql.js';

/**
 * A page of deeds by date. A write can move deeds past a cursor, so the cursor also holds the
 * log's sequence at the first page, and a deed that has moved since is listed where it was then.
 */
export async function inWorldOrder(
  scope: Scope,
  query: PageQuery,
  { sort, where, total }: { sort: string; where: Sql; total: () => Promise<number> },
): Promise<Page<VisibleDeed>> {
  const { db, campaign } = scope;
  const [sequence, last] = decodeCursor(query, sort, [z.int(), z.string()]) ?? [campaign.sequence];
  const firstBy = (position: Sql, from: Sql, which?: Sql): Sql => sql`(
    SELECT ${deedColumns(scope)}, ${position} AS listed_at FROM ${from}
    WHERE ${and(where, which, last !== undefined && afterCursor(sort, [position], [last]))}
    ORDER BY ${orderBy(sort, [position])} ${pageLimit(query)})`;

  const rows = await db.rows<VisibleDeed & { listedAt: string }>(sql`
    WITH moved AS (
      SELECT DISTINCT ON (deed_id) deed_id, position FROM former_positions
      WHERE campaign_id = ${campaign.id} AND sequence > ${sequence} ORDER BY deed_id, sequence)
    ${firstBy(sql`d.position`, sql`deeds d`, sql`d.id NOT IN (SELECT deed_id FROM moved)`)}
    UNION ALL
    ${firstBy(
      sql`moved.position`,
      sql`moved, LATERAL (
      SELECT * FROM deeds WHERE campaign_id = ${campaign.id} AND id = moved.deed_id LIMIT 1) d`,
    )}
    ORDER BY ${orderBy(sort, [sql`listed_at`])} ${pageLimit(query)}`);
  const whole = last === undefined && rows.length <= pageSizeOf(query);
  return Page.of(query, rows, whole ? rows.length : await total(), ({ listedAt }) => [
    sort,
    sequence,
    listedAt,
  ]);
}
