import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { CharactersService } from '../characters/characters.service.js';
import { DeathsService } from '../deaths/deaths.service.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { StoryEventsService } from '../story-events/story-events.service.js';
import { toListFilter } from './list-filter.js';
import { FIELD_PREFIX, type StatsQuery } from './stats-query.dto.js';
import type { StatsPage } from './stats.dto.js';
import {
  StatsRepository,
  type CountedList,
  type FilteredList,
  type Grouping,
} from './stats.repository.js';

@Injectable()
export class StatsService {
  constructor(
    private readonly stats: StatsRepository,
    private readonly orders: VisibleOrderLoader,
    private readonly deeds: DeedsService,
    private readonly deaths: DeathsService,
    private readonly characters: CharactersService,
    private readonly storyEvents: StoryEventsService,
  ) {}

  async list(unordered: Scope, query: StatsQuery): Promise<StatsPage> {
    const scope = await this.orders.withOrder(unordered);
    const list = this.stats.toCountedList(scope, await this.resolveList(scope, query));
    return this.stats.count(scope, query, list, findGrouping(list, query));
  }

  /** Each list's own service resolves the filter, and so refuses what it would refuse there. */
  private async resolveList(scope: Scope, query: StatsQuery): Promise<FilteredList> {
    const { of } = query;
    const filter = toListFilter(query);
    switch (of) {
      case 'beheadings':
        return { of, filter: await this.deeds.resolveFilter(scope, filter) };
      case 'deaths':
        return { of, filter: await this.deaths.resolveFilter(scope, filter) };
      case 'characters':
        return { of, filter: await this.characters.resolveFilter(scope, filter) };
      case 'story-events':
        return { of, filter: await this.storyEvents.resolveFilter(scope, filter) };
    }
  }
}

function findGrouping({ groupings, byField }: CountedList, { of, by }: StatsQuery): Grouping {
  const field = by.startsWith(FIELD_PREFIX) && by.slice(FIELD_PREFIX.length).trim();
  if (field) return byField(field);
  const grouping = Object.hasOwn(groupings, by) && groupings[by];
  if (grouping) return grouping;
  const valid = `${Object.keys(groupings).join(', ')} or ${FIELD_PREFIX}<name>`;
  throw Problem.ofField('invalid-request', '/by', `The list of ${of} can be counted by ${valid}.`);
}
