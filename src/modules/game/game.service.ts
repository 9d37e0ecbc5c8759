import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { asOfPosition, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { Gathering, GatheringInput, Prize, PrizeInput } from './game-deeds.dto.js';
import { DeedReader } from '../deeds/deed-presenter.js';
import { visibleIn } from '../deeds/deed.sql.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Game } from './game.dto.js';

@Injectable()
export class GameService {
  constructor(
    private readonly deeds: DeedsService,
    private readonly reader: DeedReader,
  ) {}

  async read(scope: Scope, query: PageQuery): Promise<Game> {
    const deeds = await this.reader.records(scope, sql`d.kind IN ('gathering', 'prize')`);
    const gathering = deeds.find(({ facts }) => facts.kind === 'gathering');
    const prize = deeds.findLast(({ facts }) => facts.kind === 'prize');
    return {
      remaining: await remainingIn(scope, query),
      gathering: gathering ? await this.reader.view<'gathering'>(scope, gathering) : null,
      prize: prize ? await this.reader.view<'prize'>(scope, prize) : null,
      ...(scope.asOf !== null && { uncertain: await isUncertain(scope) }),
    };
  }

  declareGathering(scope: Scope, input: GatheringInput): Promise<Gathering> {
    return this.deeds.record(scope, { kind: 'gathering' }, input);
  }

  claimPrize(scope: Scope, input: PrizeInput): Promise<Prize> {
    return this.deeds.record(scope, { kind: 'prize', character: '' }, input);
  }
}

async function remainingIn(scope: Scope, query: PageQuery): Promise<Page<Reference>> {
  const { db, campaign, viewer } = scope;
  const horizon = asOfPosition(scope);
  const page = await listPage<Reference>(db, query, {
    sort: 'name',
    by: [
      ['c.sort_name', 'text'],
      ['c.entry', 'number'],
    ],
    select: sql`c.id, c.slug, c.name`,
    from: sql`lives l, ${rowByKey('characters', 'l.character_id')} c`,
    where: sql`l.campaign_id = ${campaign.id} AND l.game IS NOT NULL AND l.woke < ${horizon}
      AND (l.ended >= ${horizon} OR ${viewer.isHidden('l')}) AND NOT ${viewer.isConcealed('c')}`,
  });
  return page.map(({ id, slug, name }) => ({ id, slug, name }));
}

/** Whether anything that adds an immortal, or takes one away, may yet be still to come. */
async function isUncertain(scope: Scope): Promise<boolean> {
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
