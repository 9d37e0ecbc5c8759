import { createHash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { IsNull } from 'typeorm';
import { Config } from '../platform/config.js';
import { Db } from '../platform/database/db.js';
import { CredentialRow } from './credential.table.js';
import type { KeyHolder } from './scope.js';

type CampaignKeyHolder = Extract<KeyHolder, { admin: false }>;

const ADMIN = { campaignId: IsNull() };

/** Makes and recognises keys. Only their hashes are stored. */
@Injectable()
export class Credentials {
  private readonly configuredAdmin: string | undefined;

  constructor(
    private readonly db: Db,
    { adminKey }: Config,
  ) {
    this.configuredAdmin = adminKey && hashOf(adminKey);
  }

  async holderOf(key: string): Promise<KeyHolder | null> {
    const hash = hashOf(key);
    if (hash === this.configuredAdmin) return { admin: true };
    const row = await this.db.row<Partial<CampaignKeyHolder>>(sql`
      SELECT c.campaign_id, k.id, k.role, k.characters FROM credentials c
      LEFT JOIN keys k ON k.campaign_id = c.campaign_id AND k.id = c.key_id WHERE c.hash = ${hash}`);
    if (row?.id) return { ...(row as CampaignKeyHolder), admin: false };
    // ADMIN_KEY replaces the key that the first start made.
    return row && !row.campaignId && !this.configuredAdmin ? { admin: true } : null;
  }

  async issue(db: Db, owner: Omit<CredentialRow, 'hash'>): Promise<string> {
    const key = `qk_${randomBytes(24).toString('base64url')}`;
    await db.manager.insert(CredentialRow, { ...owner, hash: hashOf(key) });
    return key;
  }

  async revoke(db: Db, campaignId: string, keyId: string): Promise<void> {
    await db.manager.delete(CredentialRow, { campaignId, keyId });
  }

  /** Makes the admin key if there is none, and gives it: the only time that it can be read. */
  async ensureAdminKey(): Promise<string | undefined> {
    if (this.configuredAdmin) return undefined;
    return this.db.transaction(async (db) => {
      await db.lock('admin key');
      const made = await db.manager.existsBy(CredentialRow, ADMIN);
      return made ? undefined : this.issue(db, { campaignId: null, keyId: null });
    });
  }
}

// Keys are long and random, so a fast hash is enough.
function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}
