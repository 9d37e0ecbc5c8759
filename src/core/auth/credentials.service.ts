import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { Db } from '../../platform/database/db.js';
import { mayRestore } from '../visibility/key-access.js';
import type { CredentialEntity } from './credential.entity.js';
import { CredentialsRepository } from './credentials.repository.js';
import type { CampaignKey, KeyHolder } from './scope.js';

/** Issues and recognises API keys. Only their hashes are stored. */
@Injectable()
export class CredentialsService {
  private readonly configuredAdminHash: string | undefined;

  constructor(
    private readonly db: Db,
    private readonly repository: CredentialsRepository,
    { adminKey }: Config,
  ) {
    this.configuredAdminHash = adminKey && hashKey(adminKey);
  }

  /** The keys of a deleted campaign have no holder. */
  async findHolder(key: string): Promise<KeyHolder | null> {
    const hashed = hashKey(key);
    if (hashed === this.configuredAdminHash) return { admin: true };
    const row = await this.repository.findByHash(hashed);
    if (row?.id) return row.isCampaignDeleted ? null : toKeyHolder(row as CampaignKey);
    // ADMIN_KEY, if set, replaces the admin key that the first start generated.
    return row && !row.campaignId && !this.configuredAdminHash ? { admin: true } : null;
  }

  /** The holder of a key that can restore its deleted campaign. */
  async findRestorer(key: string): Promise<KeyHolder | null> {
    const row = await this.repository.findByHash(hashKey(key));
    const holder = row?.id && row.isCampaignDeleted ? toKeyHolder(row as CampaignKey) : null;
    return mayRestore(holder) ? holder : null;
  }

  async issue(db: Db, owner: Omit<CredentialEntity, 'hash'>): Promise<string> {
    const key = `qk_${randomBytes(24).toString('base64url')}`;
    await this.repository.insert(db, { ...owner, hash: hashKey(key) });
    return key;
  }

  revoke(db: Db, campaignId: string, keyId: string): Promise<void> {
    return this.repository.delete(db, campaignId, keyId);
  }

  /** Generates the admin key if there is none, and returns it. It cannot be read again later. */
  async ensureAdminKey(): Promise<string | undefined> {
    if (this.configuredAdminHash) return undefined;
    return this.db.transaction(async (db) => {
      const exists = await this.repository.hasAdminKey(db);
      return exists ? undefined : this.issue(db, { campaignId: null, keyId: null });
    });
  }
}

function toKeyHolder({ id, campaignId, name, role, characters }: CampaignKey): KeyHolder {
  return { admin: false, id, campaignId, name, role, characters };
}

// Keys are long and random, so a fast hash is enough.
function hashKey(key: string): string {
  return hash('sha256', key, 'base64url');
}
