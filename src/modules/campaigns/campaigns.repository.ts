import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import {
  sortFieldOf,
  type NamedQuery,
  type Page,
  type PageQuery,
} from '../../core/api/paging/page.js';
import { isOwnedBy, tenantOf } from '../../core/auth/owners.sql.js';
import type { Caller, OwnedCampaign } from '../../core/auth/scope.js';
import { RESTORABLE_UNTIL } from '../../core/event-store/deleted-campaigns.repository.js';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import type { TakenSlugs } from '../../core/references/free-slug.js';
import { takenSlugs } from '../../core/references/slugs.sql.js';
import { seesCampaign, seesDeletedCampaign } from '../../core/visibility/key-access.js';
import { and, type Db } from '../../platform/database/db.js';

interface DeletedRow extends Pick<CampaignEntity, 'id' | 'slug' | 'name'> {
  readonly deletedAt: Date;
  readonly restorableUntil: Date;
}

@Injectable()
export class CampaignsRepository {
  list(caller: Caller, query: NamedQuery, tenantId?: string): Promise<Page<OwnedCampaign>> {
    const { holder } = caller;
    const sort = query.sort ?? 'entry';
    return listPage(caller, query, {
      sort,
      by: [
        [sortFieldOf(sort) === 'name' ? 'sort_name' : 'created_at', 'text'],
        ['id', 'uuid'],
      ],
      select: sql`c.*, ${tenantOf('c')} AS tenant_id`,
      from: sql`campaigns c`,
      where: and(seesCampaign(holder), tenantId && isOwnedBy('c', tenantId)),
    });
  }

  /** The latest deletion comes first. */
  listDeleted(caller: Caller, query: PageQuery): Promise<Page<DeletedRow>> {
    return listPage(caller, query, {
      sort: '-deletion',
      by: [
        ['(extract(epoch FROM deleted_at) * 1000000)::bigint', 'number'],
        ['id', 'uuid'],
      ],
      select: sql`id, slug, name, deleted_at, ${RESTORABLE_UNTIL} AS restorable_until`,
      from: sql`deleted_campaigns c`,
      where: sql`${seesDeletedCampaign(caller.holder)} AND ${RESTORABLE_UNTIL} > now()`,
    });
  }

  takenSlugs(db: Db, exceptId: string): TakenSlugs {
    return takenSlugs(db, 'campaign', sql`SELECT slug FROM campaigns WHERE id <> ${exceptId}`);
  }
}
