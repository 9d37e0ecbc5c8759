import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { SortKey } from '../../../core/api/paging/cursor-codec.js';
import { selectPage, type FilterIndex } from '../../../core/api/paging/filter-index.sql.js';
import { afterCursor, orderBy, pageLimit } from '../../../core/api/paging/keyset.sql.js';
import type { PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import { hasHappened } from '../../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { audienceOf } from '../../../core/visibility/published-as.js';
import { and } from '../../../platform/database/db.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';

type RankingQuery = PageQuery & { readonly sort: string };

/** The lives `victim` that ended as an immortal's, by a known hand. */
const HEADS = sql`lives victim WHERE victim.killer_id IS NOT NULL AND victim.heir_account IS NOT NULL`;

/** Counts from scratch what the trigger counts change by change. */
export const RECOUNT_HEADS = sql`
  INSERT INTO head_counts
  SELECT campaign_id, killer_id,
    (SELECT entry FROM characters WHERE campaign_id = victim.campaign_id AND id = victim.killer_id),
    count(*) FILTER (WHERE 'public'::tsvector @@ head_audience),
    count(*) FILTER (WHERE 'public watchers'::tsvector @@ head_audience), count(*)
  FROM ${HEADS} GROUP BY 1, 2`;

/** How many heads the viewer knows the character `c` to have taken, apart from seeming kills. */
export function headCount(scope: OrderedScope): Sql {
  const { viewer, asOf } = scope;
  const count = (condition: Sql): Sql => sql`(
    SELECT count(*) FROM ${HEADS}
      AND victim.campaign_id = c.campaign_id AND victim.killer_id = c.id AND ${condition})`;
  if (asOf !== null)
    return count(and(viewer.seesHead('victim'), hasHappened(scope, 'victim.ended')));
  const stored = sql`coalesce((
    SELECT ${storedCount(scope)} FROM head_counts h
    WHERE h.campaign_id = c.campaign_id AND h.character_id = c.id), 0)`;
  if (viewer.ownCharacters.length === 0) return stored;
  return sql`(${stored} + ${count(viewer.isLetInOn('victim.head_audience'))})`;
}

/**
 * True for a few characters `c`, among whom are all who belong on one page of the ranking: the next
 * by the stored counts, and those of whose heads the viewer knows more than is stored, including
 * `seemingVictors`. `after` is the cursor's sort key, and `index` is that of the list's filters.
 */
export function mayBeOnPage(
  scope: Scope,
  query: RankingQuery,
  seemingVictors: readonly string[],
  after: SortKey | undefined,
  index?: FilterIndex,
): Sql {
  const { campaign, viewer } = scope;
  const parts = [selectOthers(scope, query, after), selectVictors(scope, query, after)];
  const inOrder = query.sort.startsWith('-') ? parts.toReversed() : parts;
  const next = (limit: Sql): Sql =>
    sql`(${join(
      inOrder.map((part) => sql`(${part} ${limit})`),
      ' UNION ALL ',
    )} ${limit}) ranked`;
  const page = index?.candidates
    ? selectPage(
        query,
        index,
        index.candidates,
        (limit) => sql`
        SELECT c.id, ${index.matches} AS matches
        FROM ${next(limit)}, ${rowByKey('characters', 'ranked.id')} c, ${rowByKey('lives', 'c.id')} l`,
      )
    : sql`SELECT id FROM ${next(pageLimit(query))}`;
  return sql`c.id = ANY(ARRAY(
    WITH corrected AS (
      SELECT unnest(${arrayOf(seemingVictors, 'uuid')}) AS id
      UNION
      SELECT victim.killer_id FROM ${HEADS}
        AND victim.campaign_id = ${campaign.id} AND ${viewer.isLetInOn('victim.head_audience')})
    TABLE corrected UNION ALL (${page})))`;
}

/** Selects the next of those with a stored count, from the index of that count. */
function selectVictors(scope: Scope, query: RankingQuery, after: SortKey | undefined): Sql {
  const { sort } = query;
  const heads = storedCount(scope);
  const columns = [heads, sort.startsWith('-') ? sql`-h.entry` : sql`h.entry`];
  return sql`
    SELECT h.campaign_id, h.character_id AS id FROM head_counts h
    WHERE h.campaign_id = ${scope.campaign.id} AND ${heads} > 0 AND h.character_id NOT IN (TABLE corrected)
      AND ${and(after && afterCursor(sort, columns, after))}
    ORDER BY ${orderBy(sort, columns)}`;
}

/** Selects the next of those who have taken no head, in order of entry. */
function selectOthers(scope: Scope, query: RankingQuery, after: SortKey | undefined): Sql {
  const { campaign, viewer } = scope;
  const [lastCount = 0, lastEntry = 0] = after?.map(Number) ?? [];
  const areAllListed = lastCount > 0 && !query.sort.startsWith('-');
  return sql`
    SELECT c.campaign_id, c.id FROM characters c
    WHERE c.campaign_id = ${campaign.id} AND NOT ${areAllListed}::boolean
      AND c.entry > ${lastCount > 0 ? 0 : Math.abs(lastEntry)}::bigint
      AND ${viewer.seesRow('c')} AND c.id NOT IN (TABLE corrected) AND NOT EXISTS (
        SELECT FROM head_counts h
        WHERE h.campaign_id = c.campaign_id AND h.character_id = c.id AND ${storedCount(scope)} > 0 OFFSET 0)
    ORDER BY c.entry`;
}

function storedCount({ viewer }: Scope): Sql {
  return raw(`h.${audienceOf(viewer)}_heads`);
}
