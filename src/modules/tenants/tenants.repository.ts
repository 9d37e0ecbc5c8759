import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Caller } from '../../core/auth/scope.js';
import { TenantEntity } from '../../core/auth/tenant.entity.js';
import { isUuid } from '../../domain/text/slugs.js';
import type { Db } from '../../platform/database/db.js';

export interface TenantRow extends Omit<TenantEntity, 'keyHash'> {
  readonly campaignCount: number;
}

const COLUMNS = sql`t.id, t.name, t.max_campaigns, t.created_at, (
  SELECT count(*) FROM campaign_owners o JOIN campaigns c ON c.id = o.campaign_id
  WHERE o.tenant_id = t.id) AS campaign_count`;

@Injectable()
export class TenantsRepository {
  list(caller: Caller, query: PageQuery): Promise<Page<TenantRow>> {
    return listPage(caller, query, {
      sort: 'tenants',
      by: [
        ['t.created_at', 'text'],
        ['t.id', 'uuid'],
      ],
      select: COLUMNS,
      from: sql`tenants t`,
      where: sql`TRUE`,
    });
  }

  async findById(db: Db, id: string): Promise<TenantRow | undefined> {
    if (!isUuid(id)) return undefined;
    return db.row(sql`SELECT ${COLUMNS} FROM tenants t WHERE t.id = ${id}`);
  }

  async insert({ manager }: Db, tenant: TenantEntity): Promise<void> {
    await manager.insert(TenantEntity, tenant);
  }

  async update({ manager }: Db, id: string, changes: Partial<TenantEntity>): Promise<void> {
    await manager.update(TenantEntity, { id }, changes);
  }

  /** The database deletes the tenant's rows of `campaign_owners` too. */
  async delete({ manager }: Db, id: string): Promise<void> {
    await manager.delete(TenantEntity, { id });
  }
}
