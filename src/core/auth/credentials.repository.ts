import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { IsNull } from 'typeorm';
import { Db } from '../../platform/database/db.js';
import { ACROSS_REQUESTS, createMapLoader } from '../../platform/database/map-loader.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { CredentialEntity } from './credential.entity.js';
import type { CampaignKey, TenantKey } from './scope.js';

/** The key that a hash belongs to. Every field of the key is null for the admin key. */
export type CredentialRow = Partial<CampaignKey | TenantKey> & {
  readonly hash: string;
  readonly isCampaignDeleted: boolean;
};

@Injectable()
export class CredentialsRepository {
  private readonly loader = createMapLoader((hashes) => this.findAll(hashes), ACROSS_REQUESTS);

  constructor(private readonly db: Db) {}

  findByHash(hash: string): Promise<CredentialRow | undefined> {
    return this.loader.load(hash);
  }

  /** Takes a lock first, so that instances that start together create only one admin key. */
  async hasAdminKey(db: Db): Promise<boolean> {
    await db.lock('admin key');
    return db.manager.existsBy(CredentialEntity, { campaignId: IsNull() });
  }

  async insert(db: Db, credential: CredentialEntity): Promise<void> {
    await db.manager.insert(CredentialEntity, credential);
  }

  async delete(db: Db, campaignId: string, keyId: string): Promise<void> {
    await db.manager.delete(CredentialEntity, { campaignId, keyId });
  }

  private async findAll(hashes: readonly string[]): Promise<Map<string, CredentialRow>> {
    const rows = await this.db.prepared.rows<CredentialRow>(sql`
      SELECT c.hash, c.campaign_id, k.id, k.name, k.role, k.characters,
        EXISTS (SELECT FROM deleted_campaigns WHERE id = c.campaign_id) AS is_campaign_deleted
      FROM credentials c
      LEFT JOIN LATERAL (
        SELECT * FROM keys WHERE campaign_id = c.campaign_id AND id = c.key_id LIMIT 1) k ON TRUE
      WHERE c.hash = ANY(${arrayOf(hashes, 'text')})
      UNION ALL
      SELECT key_hash, NULL, id, name, 'tenant', '[]', FALSE FROM tenants
      WHERE key_hash = ANY(${arrayOf(hashes, 'text')})`);
    return new Map(rows.map((row) => [row.hash, row]));
  }
}
