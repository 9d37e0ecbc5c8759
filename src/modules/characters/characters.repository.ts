import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import {
  countMatches,
  isCandidate,
  narrowByIndex,
  type FilterIndex,
} from '../../core/api/paging/filter-index.sql.js';
import type { Filter } from '../../core/api/paging/filters.sql.js';
import { listPage, type KeysetQuery, type SortColumn } from '../../core/api/paging/keyset.sql.js';
import { NAMED_SORTS, sortFieldOf, type Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { Annotations } from '../../domain/annotations.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterKind, CharacterState } from '../../domain/rules/character-state.js';
import type { FirstDeathFacts } from '../../domain/rules/facts.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import type { Secrecy } from '../../domain/visibility.js';
import { and } from '../../platform/database/db.js';
import { arrayOf } from '../../platform/database/prepared.js';
import type { BreachCount } from '../breaches/breach.dto.js';
import { BreachesRepository } from '../breaches/breaches.repository.js';
import type { DeathRow } from '../deaths/death-row.js';
import type { MembershipRow } from '../groups/membership-row.js';
import { groupsOfCharacter } from '../groups/membership.sql.js';
import type { CharacterQuery } from './character-query.dto.js';
import { CHARACTERS, type CharacterRecord } from './character.record.js';
import { RankingsRepository } from './rankings/rankings.repository.js';
import { ageSortColumn, birthSortColumn } from './sql/age.sql.js';
import { toCharacterFilters } from './sql/character-filters.sql.js';
import { toCharacterIndex } from './sql/character-index.sql.js';
import { CHARACTERS_WITH_LIVES, timelineColumns } from './sql/character.sql.js';
import type { LifeStatus } from './sql/life-status.sql.js';

/** A character's profile with their state on the timeline, for one viewer on one date. */
export interface VisibleCharacter extends CharacterRecord {
  readonly lifeStatus: LifeStatus;
  readonly died: DeathRow | null;
  readonly currentKind: CharacterKind;
  readonly heads: number;
  readonly breaches: readonly BreachCount[];
  readonly groups: readonly MembershipRow[];
  /** Only in a list that is sorted by it. */
  readonly carries?: number;
  readonly state: CharacterState | null;
  /** The position on the stored timeline just before which `state` was read. */
  readonly statePosition: string;
  readonly firstDeath:
    | (Annotations &
        Secrecy & {
          id: string;
          date: StoryDate;
          place: string | null;
          facts: FirstDeathFacts;
          hasHappened: boolean;
          uncertain: boolean;
        })
    | null;
  readonly uncertain: boolean;
  readonly mayBeBornLater: boolean;
}

@Injectable()
export class CharactersRepository extends RecordRepository<CharacterRecord, VisibleCharacter> {
  constructor(
    private readonly orders: VisibleOrderLoader,
    private readonly rankings: RankingsRepository,
    private readonly breaches: BreachesRepository,
  ) {
    super(CHARACTERS, 'c', { name: ['c.sort_name', 'text'] });
  }

  /** The query must name other records by id. */
  async list(scope: Scope, query: CharacterQuery): Promise<Page<VisibleCharacter>> {
    const ordered = await this.orders.withOrderForAsOf(scope);
    const keyset = this.keyset(scope, query, this.toFilters(ordered, query));
    const select = this.visibleColumns(ordered);
    const column = toSortColumn(ordered, keyset.sort);
    const by = column ? ([column, ...keyset.by] as const) : keyset.by;
    const listing = { ...keyset, by, select, from: CHARACTERS_WITH_LIVES };
    const index = toCharacterIndex(ordered, query);
    const indexed = index ? this.useIndex(ordered, query, listing, index) : listing;
    const isFiltered = !keyset.total;
    const ranked = await this.rankings.rank(ordered, query, indexed, { isFiltered, index });
    const page = await listPage<VisibleCharacter>(scope, query, ranked);
    return page.with(await this.rankings.addSeemingKills(ordered, page.nodes));
  }

  /** True for the rows of `CHARACTERS_WITH_LIVES` that `list` has. */
  listWhere(scope: OrderedScope, query: CharacterQuery): Sql {
    return this.keyset(scope, query, this.toFilters(scope, query)).where;
  }

  override findByIds(scope: Scope, ids: readonly string[]): Promise<VisibleCharacter[]> {
    return this.findWhere(scope, sql`c.id = ANY(${arrayOf(ids, 'uuid')})`);
  }

  findPupils({ db, campaign }: Scope, teacherId: string): Promise<CharacterRecord[]> {
    return db.rows(sql`
      SELECT ${this.columns} FROM characters c WHERE c.campaign_id = ${campaign.id} AND c.id = ANY(ARRAY(
        SELECT pupil_id FROM teachings WHERE campaign_id = ${campaign.id} AND teacher_id = ${teacherId}))`);
  }

  async isAnyAlive({ db, campaign }: Scope, ids: readonly string[], at: Point): Promise<boolean> {
    if (ids.length === 0) return false;
    const life = await db.row(sql`
      SELECT FROM lives WHERE campaign_id = ${campaign.id}
        AND character_id = ANY(${ids}) AND ended > ${endOf(at)} LIMIT 1`);
    return life !== undefined;
  }

  protected override async findWhere(scope: Scope, condition: Sql): Promise<VisibleCharacter[]> {
    const ordered = await this.orders.withOrderForAsOf(scope);
    const rows = await scope.db.prepared.rows<VisibleCharacter>(sql`
      SELECT ${this.visibleColumns(ordered)} FROM ${CHARACTERS_WITH_LIVES}
      WHERE ${this.visibleWhere(scope, condition)}`);
    return this.rankings.addSeemingKills(ordered, rows);
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'character');
  }

  /** Has the list read its page and its total from the index of its filters. */
  private useIndex(
    scope: OrderedScope,
    query: CharacterQuery,
    list: KeysetQuery,
    index: FilterIndex,
  ): KeysetQuery {
    const all = {
      campaignId: scope.campaign.id,
      alias: 'c',
      from: list.from,
      where: this.visibleWhere(scope),
    };
    const hasIndexedOrder = NAMED_SORTS.some((sort) => sort === list.sort);
    return {
      ...list,
      where: and(all.where, index.matches),
      narrow: hasIndexedOrder
        ? narrowByIndex(query, all, index, list)
        : () => isCandidate(all, index),
      total: () => scope.db.count(countMatches(all, index)),
    };
  }

  private toFilters(scope: OrderedScope, query: CharacterQuery): Filter[] {
    const { breach } = query;
    const byBreach = breach !== undefined && this.breaches.toFilter(scope, breach);
    return [...toCharacterFilters(scope, query), byBreach];
  }

  private visibleColumns(scope: OrderedScope): Sql {
    return sql`${this.replyColumns(scope)}, ${timelineColumns(scope)}, ${groupsOfCharacter(scope)} AS groups,
      (SELECT coalesce(json_agg(broken ORDER BY rule), '[]') FROM (${this.breaches.selectCounts(scope)}) broken) AS breaches`;
  }
}

/** The column of a sort that depends on its direction or on the viewer. */
function toSortColumn(scope: OrderedScope, sort: string): SortColumn | undefined {
  const isDescending = sort.startsWith('-');
  const field = sortFieldOf(sort);
  if (field === 'date') return birthSortColumn(isDescending);
  return field === 'age' ? ageSortColumn(scope, isDescending) : undefined;
}
