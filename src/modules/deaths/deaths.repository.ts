import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage, type SortColumn } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import type { Visibility } from '../../domain/visibility.js';
import { isByDate } from '../deeds/deed-filter.js';
import { countDeaths } from './death-count.sql.js';
import type { DeathFilter, DeathRow } from './death-row.js';
import { DEATH_COLUMNS, deathsFrom, deathsWhere } from './death.sql.js';

export interface ListedDeathRow extends DeathRow {
  readonly characterId: string;
  readonly victorVisibility: Visibility;
  readonly uncertain: boolean;
}

@Injectable()
export class DeathsRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  async list(unordered: Scope, filter: DeathFilter): Promise<Page<ListedDeathRow>> {
    const scope = await this.orders.withOrder(unordered);
    const { sort = 'date' } = filter;
    const deed: SortColumn = isByDate(filter)
      ? [scope.order.position('d.position'), 'text']
      : ['d.entry', 'number'];
    const character = sql`(
      SELECT entry FROM characters WHERE campaign_id = d.campaign_id AND id = death.character_id)`;
    const count = countDeaths(scope, filter);
    return listPage(scope, filter, {
      sort,
      by: [deed, [character, 'number']],
      select: sql`${DEATH_COLUMNS}, death.character_id,
        CASE WHEN death.killer IS NULL THEN 'public' ELSE d.victor_visibility END AS victor_visibility,
        ${isUncertainAsOf(scope, 'd')} AS uncertain`,
      from: deathsFrom(scope),
      where: deathsWhere(scope, filter),
      total: count && ((): Promise<number> => scope.db.count(count)),
    });
  }
}
