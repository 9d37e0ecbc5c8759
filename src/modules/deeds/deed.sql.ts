import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { afterCursor, orderBy, pageLimit } from '../../core/api/paging/keyset.sql.js';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, PageQuery, pageSizeOf } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { NameSearch } from '../../core/external-ids/external-names.repository.js';
import { andTimestamps } from '../../core/records/timestamps.sql.js';
import { hasHappened, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { PLACED_DEED } from '../../core/timeline/timeline.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { and, type Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { VisibleDeed } from './visible-deed.js';

export function deedColumns(scope: OrderedScope): Sql {
  const { viewer } = scope;
  const concealed = sql`(
    SELECT json_object_agg(c.id, CASE WHEN ${viewer.isHidden('c')} THEN 'hidden' ELSE 'disguised' END)
    FROM parts p, ${rowByKey('characters', 'p.character_id')} c
    WHERE ${viewer.holdsSecret('d')} AND p.campaign_id = d.campaign_id AND p.deed_id = d.id
      AND ${viewer.isConcealed('c')})`;
  return sql`${PLACED_DEED}, d.verdict, d.ledger, d.ruleset_version,
    ${scope.order.position('d.position')} AS visible_position,
    ${viewer.seesAllRows ? sql`NULL` : concealed} AS concealed,
    ${viewer.readsDeedNotes('d')} AS victor_seen,
    ${viewer.readsVerdictOf('d')} AS verdict_seen, ${isUncertainAsOf(scope, 'd')} AS uncertain,
    d.after IS NOT NULL AND EXISTS (
      SELECT FROM deeds earlier WHERE earlier.campaign_id = d.campaign_id AND earlier.id = d.after
        AND ${viewer.seesDeed('earlier')} OFFSET 0) AS after_seen
    ${andTimestamps(viewer, 'deed', 'd')}`;
}

/** True for the deeds `d` that the viewer sees, and that have happened as of the scope's date. */
export function visibleIn(scope: OrderedScope): Sql {
  const happened = scope.asOf === null ? sql`TRUE` : hasHappened(scope, 'd.position');
  return sql`d.campaign_id = ${scope.campaign.id} AND d.kind <> 'birth'
    AND ${scope.viewer.seesDeed('d')} AND ${happened}`;
}

/** True for a visible deed `d` whose annotations the viewer reads: all but those with a hidden victor. */
export function showsAnnotations({ viewer }: Scope): Sql {
  return viewer.readsDeedNotes('d');
}

/** The deeds `d` that an `ext:` name may mean. An external id is hidden along with a victor. */
export function namedDeeds(scope: Scope, ...conditions: readonly Condition[]): NameSearch {
  const where = and(scope.viewer.seesDeed('d'), showsAnnotations(scope), ...conditions);
  return { type: 'deed', alias: 'd', where };
}

/**
 * A page of deeds by date. A write can move deeds past a cursor, so the cursor also holds the last
 * move before the first page, and a deed that has moved since is listed where it was then. A deed
 * that a secret displaces is listed at its visible position. `narrow` keeps the page's other deeds.
 */
export async function listByDate(
  scope: OrderedScope,
  query: PageQuery,
  { sort, where, total }: { sort: string; where: Sql; total: () => Promise<number> },
  narrow?: (order: Sql, isNext: Sql) => Sql,
): Promise<Page<VisibleDeed>> {
  const { db, campaign } = scope;
  const cursors = new CursorCodec(scope, sort, [z.int(), z.string()]);
  const [move, last] = cursors.decode(query) ?? [];
  const isAfterCursor = (position: Sql): Condition =>
    last !== undefined && afterCursor(sort, [position], [last]);
  const firstBy = (position: Sql, from: Sql, which?: Sql): Sql => sql`(
    SELECT ${deedColumns(scope)}, ${position} AS listed_at, (TABLE last_move) AS last_move FROM ${from}
    WHERE ${and(where, which, isAfterCursor(position))}
    ORDER BY ${orderBy(sort, [position])} ${pageLimit(query)})`;
  const [stored, hasStayed] = [sql`d.position`, sql`d.id NOT IN (SELECT deed_id FROM moved)`];
  const narrowed = narrow?.(orderBy(sort, [stored]), and(hasStayed, isAfterCursor(stored)));

  const rows = await db.rows<VisibleDeed & { listedAt: string; lastMove: number }>(sql`
    WITH last_move AS (SELECT ${move ?? lastVisibleMove(scope)}::bigint),
    moved AS (
      SELECT DISTINCT ON (deed_id) deed_id, position FROM (
        SELECT deed_id, position, sequence FROM former_positions
        WHERE campaign_id = ${campaign.id} AND sequence > (TABLE last_move)
        UNION ALL
        SELECT id, position, 0 FROM ${scope.order.displaced()}) m
      ORDER BY deed_id, sequence)
    ${firstBy(stored, sql`deeds d`, and(hasStayed, narrowed))}
    UNION ALL
    ${firstBy(
      sql`moved.position`,
      sql`moved, LATERAL (
      SELECT * FROM deeds WHERE campaign_id = ${campaign.id} AND id = moved.deed_id LIMIT 1) d`,
    )}
    ORDER BY ${orderBy(sort, [sql`listed_at`])} ${pageLimit(query)}`);
  const whole = last === undefined && rows.length <= pageSizeOf(query);
  const count = whole ? rows.length : await total();
  return Page.of(query, rows, count, ({ lastMove, listedAt }) =>
    cursors.encode([lastMove, listedAt]),
  );
}

/** The last event that moved a deed which the viewer sees. The log's end would count hidden writes. */
function lastVisibleMove(scope: OrderedScope): Sql {
  return sql`coalesce((
    SELECT f.sequence FROM former_positions f, ${rowByKey('deeds', 'f.deed_id')} d
    WHERE f.campaign_id = ${scope.campaign.id} AND ${visibleIn({ ...scope, asOf: null })}
      AND d.id NOT IN (SELECT id FROM ${scope.order.displaced()})
    ORDER BY f.sequence DESC LIMIT 1), 0)`;
}
