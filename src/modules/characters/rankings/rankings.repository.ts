import { Injectable } from '@nestjs/common';
import { countBy } from 'es-toolkit';
import sql, { type Sql } from 'sql-template-tag';
import type { FilterIndex } from '../../../core/api/paging/filter-index.sql.js';
import type { KeysetQuery } from '../../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type PageQuery } from '../../../core/api/paging/page.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { seemingKills } from '../../../core/visibility/seeming-death.sql.js';
import { and } from '../../../platform/database/db.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { countCarried } from '../../lineage/count-carried.js';
import { LineageRepository } from '../../lineage/lineage.repository.js';
import { headCount, mayBeOnPage } from './heads.sql.js';

/** A number for each of some characters, by id. */
type Counts = Readonly<Record<string, number>>;

/** For more characters than this, it is quicker to read all of a campaign's links than to walk theirs. */
const MAX_LINEAGES = 1000;

export interface ListFilters {
  readonly isFiltered: boolean;
  /** The index that all the filters go by, if there is one. */
  readonly index: FilterIndex | undefined;
}

/** Puts a list of the characters `c` in the order of a count that depends on the viewer. */
@Injectable()
export class RankingsRepository {
  constructor(private readonly lineages: LineageRepository) {}

  /** Returns the list as it is, unless its `sort` is a ranking. */
  async rank(
    scope: OrderedScope,
    query: PageQuery,
    list: KeysetQuery,
    filters: ListFilters,
  ): Promise<KeysetQuery> {
    const field = sortFieldOf(list.sort);
    if (field === 'heads') return this.rankByHeads(scope, query, list, filters);
    return field === 'carries' ? this.rankByCarries(scope, list, filters) : list;
  }

  /**
   * Adds to `heads` the immortals who survived a beheading by a seeming mortal. It is a query of its
   * own because, as a column, it would slow every read of an immortal.
   */
  async addSeemingKills<Row extends { id: string; currentKind: string; heads: number }>(
    scope: OrderedScope,
    rows: readonly Row[],
  ): Promise<Row[]> {
    const mortals = rows
      .filter(({ currentKind }) => currentKind !== 'immortal')
      .map(({ id }) => id);
    if (mortals.length === 0) return [...rows];
    const counts = await this.countSeemingKills(
      scope,
      sql`SELECT unnest(${arrayOf(mortals, 'uuid')})`,
    );
    return rows.map((row) => ({ ...row, heads: row.heads + (counts[row.id] ?? 0) }));
  }

  private async rankByHeads(
    scope: OrderedScope,
    query: PageQuery,
    list: KeysetQuery,
    { isFiltered, index }: ListFilters,
  ): Promise<KeysetQuery> {
    const seeming = await this.countSeemingKills(scope, selectSeemingVictors(scope));
    const ranked = rankBy(sql`(${headCount(scope)} + ${countIn(seeming)})`, list);
    if (scope.asOf !== null || (isFiltered && !index?.candidates)) return ranked;
    const page = { ...query, sort: list.sort };
    return {
      ...ranked,
      narrow: (after) => mayBeOnPage(scope, page, Object.keys(seeming), after, index),
    };
  }

  /** Also selects `carries`, which costs too much to find for other lists. */
  private async rankByCarries(
    scope: OrderedScope,
    list: KeysetQuery,
    { isFiltered }: ListFilters,
  ): Promise<KeysetQuery> {
    const heirs =
      (isFiltered && (await this.findHeirsOfFew(scope, list))) ||
      (await this.lineages.findHeirs(scope));
    const carries = countIn(Object.fromEntries(countCarried(heirs)));
    return { ...rankBy(carries, list), select: sql`${list.select}, ${carries} AS carries` };
  }

  /** Each victim's heir in the lineages of the listed characters. Undefined if those are many. */
  private async findHeirsOfFew(
    scope: OrderedScope,
    { from, where, narrow }: KeysetQuery,
  ): Promise<Map<string, string> | undefined> {
    const listed = await scope.db.rows<{ id: string }>(sql`
      SELECT c.id FROM ${from} WHERE ${and(where, narrow?.(undefined))} LIMIT ${MAX_LINEAGES + 1}`);
    if (listed.length > MAX_LINEAGES) return undefined;
    const roots = listed.map(({ id }) => id);
    const links = await this.lineages.findLinks(scope, 'carries', roots, { withDates: false });
    return new Map(links.map(({ near, far }) => [far, near]));
  }

  private async countSeemingKills(scope: OrderedScope, victors: Sql): Promise<Counts> {
    const { db, viewer } = scope;
    if (viewer.seesAllRows) return {};
    const kills = await db.prepared.rows<{ killerId: string }>(sql`
      SELECT killer_id FROM (${victors}) victor (id),
        LATERAL ${seemingKills(scope, 'victor', sql`victor.id`)} victim
      WHERE ${viewer.seesNature('victim', 'character_id')}`);
    return countBy(kills, ({ killerId }) => killerId);
  }
}

/** Ties are in order of entry, whichever way the counts run. */
function rankBy(count: Sql, list: KeysetQuery): KeysetQuery {
  const entry = list.sort.startsWith('-') ? '-c.entry' : 'c.entry';
  return {
    ...list,
    by: [
      [count, 'number'],
      [entry, 'number'],
    ],
  };
}

function countIn(counts: Counts): Sql {
  // The subquery has the JSON parsed once for the statement, and not planned as a constant.
  return sql`coalesce(((SELECT ${JSON.stringify(counts)}::jsonb) ->> c.id::text)::integer, 0)`;
}

/** Selects the victors of the beheadings that were survived, and that the viewer reads otherwise. */
function selectSeemingVictors({ campaign, viewer }: OrderedScope): Sql {
  return sql`
    SELECT DISTINCT (d.facts->>'victor')::uuid FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE p.campaign_id = ${campaign.id} AND p.role = 'victim' AND p.death IS NULL
      AND NOT ${viewer.seesOpponents('d')}`;
}
