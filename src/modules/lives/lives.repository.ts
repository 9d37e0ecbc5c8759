import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { filterByIds, matchesAll } from '../../core/api/paging/filters.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { isVisibleRecord, visibleTotal } from '../../core/records/record.sql.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { hasWoken } from '../../core/timeline/as-of.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { and } from '../../platform/database/db.js';
import { CHARACTERS } from '../characters/character.record.js';
import { birthSortColumn } from '../characters/sql/age.sql.js';
import { CHARACTERS_WITH_LIVES } from '../characters/sql/character.sql.js';
import {
  currentKind,
  lifeStatus,
  mayBeBornLater,
  type LifeStatus,
} from '../characters/sql/life-status.sql.js';
import { selectMet, wasAt } from '../characters/sql/whereabouts.sql.js';
import type { DeathRow } from '../deaths/death-row.js';
import { selectDeathOfLife } from '../deaths/death.sql.js';
import type { LifeQuery } from './life.dto.js';

export interface LifeRow {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly kind: CharacterKind;
  readonly lifeStatus: LifeStatus;
  readonly mayBeBornLater: boolean;
  readonly visibility: Visibility;
  readonly kindVisibility: Visibility;
  readonly born: StoryDate | null;
  readonly woke: (Pick<DeathRow, 'id' | 'kind' | 'date'> & { visibility: Visibility }) | null;
  readonly died: (DeathRow & { visibility: Visibility; victorVisibility: Visibility }) | null;
}

@Injectable()
export class LivesRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** The query must name other records by id. */
  async list(unordered: Scope, query: LifeQuery): Promise<Page<LifeRow>> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const { character, place } = query;
    const filters = [
      character &&
        filterByIds(
          'c',
          sql`SELECT ${character}::uuid UNION SELECT * FROM (${selectMet(scope, character)}) met`,
        ),
      place && wasAt(scope, place),
    ];
    return listPage(scope, query, {
      sort: 'date',
      by: [birthSortColumn(false), ['c.entry', 'number']],
      select: lifeColumns(scope),
      from: CHARACTERS_WITH_LIVES,
      where: and(isVisibleRecord(CHARACTERS, scope, 'c'), matchesAll('c', filters)),
      total: !filters.some(Boolean) && (() => visibleTotal(scope, 'character')),
    });
  }

  async findByIds(unordered: Scope, ids: readonly string[]): Promise<LifeRow[]> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    return scope.db.rows(sql`
      SELECT ${lifeColumns(scope)} FROM ${CHARACTERS_WITH_LIVES}
      WHERE ${isVisibleRecord(CHARACTERS, scope, 'c')} AND c.id = ANY(${ids}::uuid[])`);
  }
}

function lifeColumns(scope: OrderedScope): Sql {
  const { viewer } = scope;
  const isKindKnown = sql`NOT ${viewer.isDisguised('c')}`;
  return sql`c.id, ${slugIn(viewer, 'c', CHARACTERS)} AS slug, c.name, c.born, c.visibility,
    ${currentKind(scope)} AS kind, ${lifeStatus(scope)} AS life_status,
    ${mayBeBornLater(scope)} AS may_be_born_later,
    CASE WHEN c.public_kind IS NOT NULL AND ${isKindKnown} THEN c.kind_visibility ELSE 'public' END AS kind_visibility,
    (SELECT json_build_object('id', d.id, 'kind', d.kind, 'date', d.date, 'visibility', d.visibility)
      FROM deeds d WHERE d.campaign_id = l.campaign_id AND d.id = l.waking_id
        AND ${isKindKnown} AND ${viewer.seesDeed('d')} AND ${hasWoken(scope)}) AS woke,
    (SELECT to_json(died) FROM (
      SELECT known.*, deed.visibility, deed.victor_visibility AS "victorVisibility"
      FROM (${selectDeathOfLife(scope)}) known, LATERAL (
        SELECT * FROM deeds WHERE campaign_id = l.campaign_id AND id = known.id LIMIT 1) deed) died) AS died`;
}
