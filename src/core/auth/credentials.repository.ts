import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { IsNull } from 'typeorm';
import { Db } from '../../platform/database/db.js';
import { ACROSS_REQUESTS, createMapLoader } from '../../platform/database/map-loader.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { CredentialEntity } from './credential.entity.js';
import type { CampaignKey, TenantKey } from './scope.js';

/** The key that a hash belongs to. Every field of the key is null for the admin key, and all but its campaign once it has expired. */
export type CredentialRow = Partial<CampaignKey | TenantKey> & {
  readonly hash: string;
  readonly isCampaignDeleted: boolean;
  /** For the secret of an admin's session: the hash of the admin key that it stands for. */
  readonly adminKeyHash: string | null;
};

export interface KeyUse {
  readonly id: string;
  readonly campaignId: string;
  readonly usedAt: Date;
}

@Injectable()
export class CredentialsRepository {
  private readonly loader = createMapLoader((hashes) => this.findAll(hashes), ACROSS_REQUESTS);

  constructor(private readonly db: Db) {}

  findByHash(hash: string): Promise<CredentialRow | undefined> {
    return this.loader.load(hash);
  }

  /** Takes a lock first, so that instances that start together create only one admin key. */
  async findAdminKeyHash(db: Db): Promise<string | undefined> {
    await db.lock('admin key');
    return (await db.manager.findOneBy(CredentialEntity, { campaignId: IsNull() }))?.hash;
  }

  async insert(db: Db, credential: CredentialEntity): Promise<void> {
    await db.manager.insert(CredentialEntity, credential);
  }

  async delete(db: Db, campaignId: string, keyId: string): Promise<string | undefined> {
    const deleted = await db.row<{ hash: string }>(sql`
      WITH deleted AS (
        DELETE FROM credentials WHERE campaign_id = ${campaignId} AND key_id = ${keyId} RETURNING hash)
      SELECT hash FROM deleted`);
    return deleted?.hash;
  }

  /** Skips the keys that a write has locked, so that it never waits for one. Returns their ids. */
  async saveUses(uses: readonly KeyUse[]): Promise<string[]> {
    const skipped = await this.db.rows<{ id: string }>(sql`
      WITH used AS (
        SELECT id, "campaignId" AS campaign_id, "usedAt" AS used_at
        FROM json_to_recordset(${JSON.stringify(uses)}) u (id uuid, "campaignId" uuid, "usedAt" timestamptz)),
      free AS (SELECT used.* FROM used JOIN keys k USING (campaign_id, id) FOR UPDATE OF k SKIP LOCKED),
      saved AS (
        UPDATE keys k SET last_used_at = greatest(k.last_used_at, free.used_at)
        FROM free WHERE k.campaign_id = free.campaign_id AND k.id = free.id)
      SELECT id FROM used JOIN keys USING (campaign_id, id) EXCEPT SELECT id FROM free`);
    return skipped.map(({ id }) => id);
  }

  private async findAll(hashes: readonly string[]): Promise<Map<string, CredentialRow>> {
    const rows = await this.db.prepared.rows<CredentialRow>(sql`
      SELECT c.hash, c.campaign_id, k.id, k.name, k.role, k.characters, k.expires_at,
        EXISTS (SELECT FROM deleted_campaigns WHERE id = c.campaign_id) AS is_campaign_deleted, NULL AS admin_key_hash
      FROM credentials c
      LEFT JOIN LATERAL (
        SELECT * FROM keys WHERE campaign_id = c.campaign_id AND id = c.key_id
          AND (expires_at IS NULL OR expires_at > now()) LIMIT 1) k ON TRUE
      WHERE c.hash = ANY(${arrayOf(hashes, 'text')})
      UNION ALL
      SELECT key_hash, NULL, id, name, 'tenant', '[]', NULL, FALSE, NULL FROM tenants
      WHERE key_hash = ANY(${arrayOf(hashes, 'text')})
      UNION ALL
      SELECT hash, NULL, NULL, NULL, NULL, NULL, NULL, FALSE, key_hash FROM admin_sessions
      WHERE hash = ANY(${arrayOf(hashes, 'text')}) AND NOT is_link AND expires_at > now()`);
    return new Map(rows.map((row) => [row.hash, row]));
  }
}
