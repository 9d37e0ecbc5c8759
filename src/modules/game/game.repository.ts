import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Reference } from '../../core/api/fields/reference.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import {
  hasHappened,
  hasWoken,
  isUncertainAsOf,
  visibleWaking,
} from '../../core/timeline/as-of.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { seemsDead } from '../../core/visibility/seeming-death.sql.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { CHARACTERS } from '../characters/character.record.js';
import { mayBeUnborn } from '../characters/sql/life-status.sql.js';
import { visibleIn } from '../deeds/deed.sql.js';

@Injectable()
export class GameRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** The immortals who are alive, by name. */
  async listRemaining(unordered: Scope, query: PageQuery): Promise<Page<Reference>> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const { campaign, viewer } = scope;
    const page = await listPage<Reference>(scope, query, {
      sort: 'name',
      by: [
        ['c.sort_name', 'text'],
        ['c.entry', 'number'],
      ],
      select: sql`c.id, ${slugIn(viewer, 'c', CHARACTERS)} AS slug, c.name`,
      from: sql`lives l, ${rowByKey('characters', 'l.character_id')} c`,
      where: sql`l.campaign_id = ${campaign.id} AND l.game IS NOT NULL AND ${hasWoken(scope)}
      AND (NOT ${hasHappened(scope, 'l.ended')} OR ${viewer.diedInSecret('l')}) AND NOT ${viewer.isConcealed('c')}
      AND NOT ${seemsDead(scope)}`,
    });
    return page.map(({ id, slug, name }) => ({ id, slug, name }));
  }

  /** Whether a deed that adds or removes an immortal by `asOf` could also have happened later, a birth included. */
  async isUncertain(unordered: Scope): Promise<boolean> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const { db, campaign, viewer } = scope;
    const deed = await db.row(sql`
    SELECT FROM deeds d WHERE ${visibleIn(scope)} AND ${isUncertainAsOf(scope, 'd')}
      AND (d.games <> '{}' AND ${viewer.seesNature('d', 'subject_id')} OR d.kind IN ('first-death', 'gathering'))
    UNION ALL
    SELECT FROM characters c, ${rowByKey('deeds', 'c.id')} d, ${rowByKey('lives', 'c.id')} l
    WHERE c.campaign_id = ${campaign.id} AND c.born_at IS NOT NULL AND NOT ${viewer.isConcealed('c')}
      AND ${visibleWaking(scope)} = ${scope.order.position('l.born')} AND ${isUncertainAsOf(scope, 'd')}
    UNION ALL
    SELECT FROM characters c, ${rowByKey('lives', 'c.id')} l
    WHERE c.campaign_id = ${campaign.id} AND NOT ${viewer.isConcealed('c')} AND ${hasWoken(scope)} AND ${mayBeUnborn(scope)}
    LIMIT 1`);
    return deed !== undefined;
  }
}
