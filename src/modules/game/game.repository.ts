import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Reference } from '../../core/api/fields/reference.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { asOfPosition } from '../../core/timeline/present.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { visibleIn } from '../deeds/deed.sql.js';

@Injectable()
export class GameRepository {
  /** The immortals who are alive, by name. */
  async listRemaining(scope: Scope, query: PageQuery): Promise<Page<Reference>> {
    const { campaign, viewer } = scope;
    const asOf = asOfPosition(scope);
    const page = await listPage<Reference>(scope, query, {
      sort: 'name',
      by: [
        ['c.sort_name', 'text'],
        ['c.entry', 'number'],
      ],
      select: sql`c.id, c.slug, c.name`,
      from: sql`lives l, ${rowByKey('characters', 'l.character_id')} c`,
      where: sql`l.campaign_id = ${campaign.id} AND l.game IS NOT NULL AND l.woke < ${asOf}
      AND (l.ended >= ${asOf} OR ${viewer.isHidden('l')}) AND NOT ${viewer.isConcealed('c')}`,
    });
    return page.map(({ id, slug, name }) => ({ id, slug, name }));
  }

  /** Whether a deed that adds or removes an immortal by `asOf` could also have happened later. */
  async isUncertain(scope: Scope): Promise<boolean> {
    const { db, campaign, viewer } = scope;
    const deed = await db.row(sql`
    SELECT FROM deeds d WHERE ${visibleIn(scope)} AND ${isUncertainAsOf(scope, 'd')}
      AND (d.games <> '{}' AND ${viewer.seesNature('d', 'subject_id')} OR d.kind IN ('first-death', 'gathering'))
    UNION ALL
    SELECT FROM characters c, ${rowByKey('deeds', 'c.id')} d, ${rowByKey('lives', 'c.id')} l
    WHERE c.campaign_id = ${campaign.id} AND c.born IS NOT NULL AND NOT ${viewer.isConcealed('c')}
      AND l.woke = l.born AND ${isUncertainAsOf(scope, 'd')}
    LIMIT 1`);
    return deed !== undefined;
  }
}
