import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Caller } from '../../core/auth/scope.js';
import { createSecret } from '../../core/auth/secrets.js';
import { IdempotencyStore } from '../../core/event-store/idempotency-store.js';
import { patched } from '../../domain/patch.js';
import type { IssuedTenant, Tenant, TenantInput, TenantPatch } from './tenant.dto.js';
import { TenantsRepository, type TenantRow } from './tenants.repository.js';

/** Replies to idempotency keys are stored by campaign, and a tenant's belong to none. */
const NO_CAMPAIGN = '00000000-0000-0000-0000-000000000000';

@Injectable()
export class TenantsService {
  constructor(
    private readonly repository: TenantsRepository,
    private readonly idempotency: IdempotencyStore,
  ) {}

  async list(caller: Caller, query: PageQuery): Promise<Page<Tenant>> {
    return (await this.repository.list(caller, query)).map(toTenantView);
  }

  async find({ db }: Caller, id: string): Promise<Tenant> {
    const tenant = await this.repository.findById(db, id);
    if (!tenant) throw Problem.notFound('tenant', id);
    return toTenantView(tenant);
  }

  create(caller: Caller, { name, maxCampaigns = null }: TenantInput): Promise<IssuedTenant> {
    return this.write(caller, async ({ db }) => {
      const { secret, hash } = createSecret('key');
      const tenant = { id: randomUUID(), name, maxCampaigns, createdAt: new Date().toISOString() };
      await this.repository.insert(db, { ...tenant, keyHash: hash });
      return { ...toTenantView({ ...tenant, campaignCount: 0 }), key: secret };
    });
  }

  update(caller: Caller, id: string, patch: TenantPatch): Promise<Tenant> {
    return this.write(caller, async (tx) => {
      const tenant = await this.find(tx, id);
      await assertUnchanged(tx, () => tenant);
      const { name, maxCampaigns } = patched(tenant, patch);
      await this.repository.update(tx.db, id, { name, maxCampaigns });
      return { ...tenant, name, maxCampaigns };
    });
  }

  rotate(caller: Caller, id: string): Promise<IssuedTenant> {
    return this.write(caller, async (tx) => {
      const tenant = await this.find(tx, id);
      const { secret, hash } = createSecret('key');
      await this.repository.update(tx.db, id, { keyHash: hash });
      return { ...tenant, key: secret };
    });
  }

  delete(caller: Caller, id: string): Promise<void> {
    return this.write(caller, async (tx) => {
      const tenant = await this.find(tx, id);
      await assertUnchanged(tx, () => tenant);
      await this.repository.delete(tx.db, id);
    });
  }

  /** Writes to tenants are few, so one lock orders them all, for If-Match and for retries. */
  private write<Reply>(caller: Caller, work: (tx: Caller) => Promise<Reply>): Promise<Reply> {
    return caller.db.transaction(async (db) => {
      await db.lock('tenants');
      const tx = { ...caller, db };
      return this.idempotency.runOnce(tx, NO_CAMPAIGN, () => work(tx));
    });
  }
}

function toTenantView({ id, name, maxCampaigns, campaignCount, createdAt }: TenantRow): Tenant {
  return { id, name, maxCampaigns, campaignCount, createdAt };
}
