import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { filterByIds, type Filter } from '../../core/api/paging/filters.sql.js';
import { listPage, type SortColumn } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { and } from '../../platform/database/db.js';
import type { BreachFilter } from '../deeds/deed-filter.js';
import type { BreachQuery, CharacterBreach } from './breach.dto.js';
import { selectBreaches } from './breaches.sql.js';

export interface BreachRow extends Omit<CharacterBreach, 'date'> {
  readonly date: StoryDate;
}

/** Reads who broke which Rule. The methods that give SQL are for a query of the characters `c`. */
@Injectable()
export class BreachesRepository {
  constructor(
    private readonly orders: VisibleOrderLoader,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async list(unordered: Scope, characterId: string, query: BreachQuery): Promise<Page<BreachRow>> {
    const scope = await this.orders.withOrder(unordered);
    const { sort = 'date', rule } = query;
    const byEntry: [SortColumn, SortColumn] = [
      ['b.entry', 'number'],
      ['b.rule', 'text'],
    ];
    return listPage(scope, query, {
      sort,
      by: sortFieldOf(sort) === 'date' ? [['b.point', 'number'], ...byEntry] : byEntry,
      select: sql`b.rule, b.id, b.kind, b.date`,
      from: this.table(scope, sql`${characterId}::uuid`),
      where: and(rule !== undefined && sql`b.rule = ${rule}`),
    });
  }

  /** Selects each `rule` that the character has broken, with its `count`. */
  selectCounts(scope: OrderedScope): Sql {
    return sql`SELECT b.rule, count(*) FROM ${this.table(scope, sql`c.id`)} GROUP BY b.rule`;
  }

  toFilter(scope: OrderedScope, breach: BreachFilter): Filter {
    const isOfRule = and(typeof breach === 'string' && sql`b.rule = ${breach}`);
    const breakers = sql`SELECT b.character_id FROM ${this.table(scope)} WHERE ${isOfRule}`;
    return breach ? filterByIds('c', breakers) : sql`c.id NOT IN (${breakers})`;
  }

  private table(scope: OrderedScope, character?: Sql): Sql {
    const ruleset = this.rulesets.findRules(scope.campaign)?.ruleset;
    return sql`(${selectBreaches(scope, ruleset, character)}) b`;
  }
}
