import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { CharactersRepository } from '../characters/characters.repository.js';
import { CharactersService } from '../characters/characters.service.js';
import { DeathsService } from '../deaths/deaths.service.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { StoryEventsRepository } from '../story-events/story-events.repository.js';
import { StoryEventsService } from '../story-events/story-events.service.js';
import {
  beheadingsList,
  charactersList,
  deathsList,
  storyEventsList,
  type CountedList,
} from './counted-lists.sql.js';
import type { Grouping } from './groupings.sql.js';
import { toListFilter } from './list-filter.js';
import { FIELD_PREFIX, type StatsQuery } from './stats-query.dto.js';
import type { StatsPage } from './stats.dto.js';
import { StatsRepository } from './stats.repository.js';

@Injectable()
export class StatsService {
  constructor(
    private readonly stats: StatsRepository,
    private readonly orders: VisibleOrderLoader,
    private readonly deeds: DeedsService,
    private readonly deaths: DeathsService,
    private readonly characters: CharactersService,
    private readonly characterRows: CharactersRepository,
    private readonly storyEvents: StoryEventsService,
    private readonly storyEventRows: StoryEventsRepository,
  ) {}

  async list(unordered: Scope, query: StatsQuery): Promise<StatsPage> {
    const scope = await this.orders.withOrder(unordered);
    const list = await this.toCountedList(scope, query);
    return this.stats.count(scope, query, list, findGrouping(list, query));
  }

  /** Each list's own service resolves the filter, and so refuses what it would refuse there. */
  private async toCountedList(scope: OrderedScope, query: StatsQuery): Promise<CountedList> {
    const filter = toListFilter(query);
    switch (query.of) {
      case 'beheadings':
        return beheadingsList(scope, await this.deeds.resolveFilter(scope, filter));
      case 'deaths':
        return deathsList(scope, await this.deaths.resolveFilter(scope, filter));
      case 'characters': {
        const resolved = await this.characters.resolveFilter(scope, filter);
        return charactersList(
          scope,
          this.characterRows.listWhere(scope, resolved),
          resolved.during,
        );
      }
      case 'story-events': {
        const resolved = await this.storyEvents.resolveFilter(scope, filter);
        return storyEventsList(scope, this.storyEventRows.listWhere(scope, resolved));
      }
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
