import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { IsNull } from 'typeorm';
import { Config } from '../../platform/config.js';
import { Db } from '../../platform/database/db.js';
import { CredentialEntity } from './credential.entity.js';
import type { KeyHolder } from './scope.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { sharedLookUp } from '../../platform/database/shared-look-up.js';

type CampaignKeyHolder = Extract<KeyHolder, { admin: false }>;

/** The admin's has none of these. */
type Stored = Partial<CampaignKeyHolder>;

const ADMIN = { campaignId: IsNull() };

/** Makes and recognises keys. Only their hashes are stored. */
@Injectable()
export class CredentialsService {
  private readonly configuredAdmin: string | undefined;
  private readonly byHash = sharedLookUp((hashes) => this.holdersOf(hashes));

  constructor(
    private readonly db: Db,
    { adminKey }: Config,
  ) {
    this.configuredAdmin = adminKey && hashOf(adminKey);
  }

  async findHolder(key: string): Promise<KeyHolder | null> {
    const hashed = hashOf(key);
    if (hashed === this.configuredAdmin) return { admin: true };
    const row = await this.byHash(hashed);
    if (row?.id) return { ...(row as CampaignKeyHolder), admin: false };
    // ADMIN_KEY replaces the key that the first start made.
    return row && !row.campaignId && !this.configuredAdmin ? { admin: true } : null;
  }

  async issue(db: Db, owner: Omit<CredentialEntity, 'hash'>): Promise<string> {
    const key = `qk_${randomBytes(24).toString('base64url')}`;
    await db.manager.insert(CredentialEntity, { ...owner, hash: hashOf(key) });
    return key;
  }

  async revoke(db: Db, campaignId: string, keyId: string): Promise<void> {
    await db.manager.delete(CredentialEntity, { campaignId, keyId });
  }

  /** Makes the admin key if there is none, and gives it: the only time that it can be read. */
  async ensureAdminKey(): Promise<string | undefined> {
    if (this.configuredAdmin) return undefined;
    return this.db.transaction(async (db) => {
      await db.lock('admin key');
      const made = await db.manager.existsBy(CredentialEntity, ADMIN);
      return made ? undefined : this.issue(db, { campaignId: null, keyId: null });
    });
  }

  private async holdersOf(hashes: readonly string[]): Promise<Map<string, Stored>> {
    const rows = await this.db.prepared.rows<Stored & { hash: string }>(sql`
      SELECT c.hash, c.campaign_id, k.id, k.role, k.characters FROM credentials c
      LEFT JOIN LATERAL (
        SELECT * FROM keys WHERE campaign_id = c.campaign_id AND id = c.key_id LIMIT 1) k ON TRUE
      WHERE c.hash = ANY(${arrayOf(hashes, 'text')})`);
    return new Map(rows.map(({ hash, ...holder }) => [hash, holder]));
  }
}

// Keys are long and random, so a fast hash is enough.
function hashOf(key: string): string {
  return hash('sha256', key, 'base64url');
}
