import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { afterCursor, pageLimit } from '../../core/api/paging/keyset.sql.js';
import { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { and } from '../../platform/database/db.js';
import { BreachesRepository } from '../breaches/breaches.repository.js';
import type { CharacterQuery } from '../characters/character-query.dto.js';
import { CharactersRepository } from '../characters/characters.repository.js';
import type { DeathFilter } from '../deaths/death-row.js';
import type { DeedListFilter } from '../deeds/deed-filter.js';
import type { StoryEventFilter } from '../story-events/story-event-input.dto.js';
import { StoryEventsRepository } from '../story-events/story-events.repository.js';
import {
  beheadingsList,
  charactersList,
  deathsList,
  storyEventsList,
  type CountedList,
} from './counted-lists.sql.js';
import type { Grouping } from './groupings.sql.js';
import type { StatsQuery } from './stats-query.dto.js';
import type { Stat, StatsPage } from './stats.dto.js';

export type { CountedList, Grouping };

/** A list and its filter, which names other records by id. */
export type FilteredList =
  | { readonly of: 'beheadings'; readonly filter: DeedListFilter }
  | { readonly of: 'deaths'; readonly filter: DeathFilter }
  | { readonly of: 'characters'; readonly filter: CharacterQuery }
  | { readonly of: 'story-events'; readonly filter: StoryEventFilter };

interface Counts {
  readonly total: number;
  readonly withoutKey: number;
  readonly uncertain: boolean;
  readonly page: readonly (Stat & { readonly tie: string })[];
}

const NO_COUNTS: Counts = { total: 0, withoutKey: 0, uncertain: false, page: [] };

@Injectable()
export class StatsRepository {
  constructor(
    private readonly characters: CharactersRepository,
    private readonly breaches: BreachesRepository,
    private readonly storyEvents: StoryEventsRepository,
  ) {}

  toCountedList(scope: OrderedScope, { of, filter }: FilteredList): CountedList {
    switch (of) {
      case 'beheadings':
        return beheadingsList(scope, filter);
      case 'deaths':
        return deathsList(scope, filter);
      case 'characters':
        return charactersList(
          scope,
          this.characters.listWhere(scope, filter),
          this.breaches.selectCounts(scope),
          filter.during,
        );
      case 'story-events':
        return storyEventsList(scope, this.storyEvents.listWhere(scope, filter));
    }
  }

  /** One page of the list's keys, by falling count. Ties go by what the viewer reads of the keys. */
  async count(
    scope: Scope,
    query: StatsQuery,
    list: CountedList,
    grouping: Grouping,
  ): Promise<StatsPage> {
    const cursors = new CursorCodec(scope, `${query.of} by ${query.by}`, [z.int(), z.string()]);
    const after = cursors.decode(query);
    const { page, total, withoutKey, uncertain } =
      (await scope.db.row<Counts>(sql`
        WITH counts AS (
          SELECT keyed.value, mode() WITHIN GROUP (ORDER BY keyed.spelling COLLATE "C") AS spelling,
            count(*) AS count, bool_or(${scope.asOf === null ? sql`FALSE` : list.isUncertain}) AS uncertain
          FROM ${list.from} LEFT JOIN LATERAL (${grouping.values} OFFSET 0) keyed ON TRUE
          WHERE ${list.where} GROUP BY keyed.value),
        items AS (
          SELECT item.key, item.label, item.tie COLLATE "C" AS tie, counts.count
          FROM counts, LATERAL (${grouping.item}) item WHERE counts.value IS NOT NULL)
        SELECT (SELECT count(*) FROM items) AS total,
          coalesce((SELECT count FROM counts WHERE value IS NULL), 0) AS without_key,
          EXISTS (SELECT FROM counts WHERE uncertain) AS uncertain,
          (SELECT coalesce(json_agg(page ORDER BY -count, tie), '[]') FROM (
            SELECT * FROM items WHERE ${and(after && afterCursor('count', [sql`-count`, sql`tie`], after))}
            ORDER BY -count, tie ${pageLimit(query)}) page) AS page`)) ?? NO_COUNTS;
    const rows = Page.of(query, page, total, ({ count, tie }) => cursors.encode([-count, tie]));
    const stats = rows.map(({ key, label, count }) => ({
      key,
      label,
      ...grouping.name?.(key),
      count,
    }));
    return Object.assign(stats, { withoutKey }, scope.asOf !== null && { uncertain });
  }
}
