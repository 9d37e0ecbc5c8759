import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type NamedQuery, type Page } from '../../core/api/paging/page.js';
import type { Caller } from '../../core/auth/scope.js';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import type { TakenSlugs } from '../../core/references/free-slug.js';
import { takenSlugs } from '../../core/references/slugs.sql.js';
import { seesCampaign } from '../../core/visibility/key-access.js';
import type { Db } from '../../platform/database/db.js';

@Injectable()
export class CampaignsRepository {
  list(caller: Caller, query: NamedQuery): Promise<Page<CampaignEntity>> {
    const { holder } = caller;
    const sort = query.sort ?? 'entry';
    return listPage(caller, query, {
      sort,
      by: [
        [sortFieldOf(sort) === 'name' ? 'lower(name) COLLATE "C"' : 'created_at', 'text'],
        ['id', 'uuid'],
      ],
      select: sql`*`,
      from: sql`campaigns`,
      where: seesCampaign(holder),
    });
  }

  takenSlugs(db: Db): TakenSlugs {
    return takenSlugs(db, 'campaign', sql`SELECT slug FROM campaigns`);
  }
}
