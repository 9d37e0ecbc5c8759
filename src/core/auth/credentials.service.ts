import { Injectable } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { Config } from '../../platform/config.js';
import { Db } from '../../platform/database/db.js';
import { mayRestore } from '../visibility/key-access.js';
import type { CredentialEntity } from './credential.entity.js';
import { CredentialsRepository, type CredentialRow } from './credentials.repository.js';
import type { KeyHolder } from './scope.js';
import { createSecret, hashSecret } from './secrets.js';

/** Issues and recognises API keys. Only their hashes are stored. */
@Injectable()
export class CredentialsService {
  private readonly configuredAdminHash: string | undefined;

  constructor(
    private readonly db: Db,
    private readonly repository: CredentialsRepository,
    { adminKey }: Config,
  ) {
    this.configuredAdminHash = adminKey && hashSecret(adminKey);
  }

  findHolder(key: string): Promise<KeyHolder | null> {
    return this.findHolderByHash(hashSecret(key));
  }

  /** An expired key has no holder, and nor have the keys of a deleted campaign. */
  async findHolderByHash(hash: string): Promise<KeyHolder | null> {
    if (hash === this.configuredAdminHash) return { admin: true, hash };
    const row = await this.repository.findByHash(hash);
    if (row?.id) return row.isCampaignDeleted ? null : toKeyHolder(row);
    if (row?.adminKeyHash)
      return (await this.findHolderByHash(row.adminKeyHash)) && { admin: true, hash };
    // ADMIN_KEY, if set, replaces the admin key that the first start generated.
    return row && !row.campaignId && !this.configuredAdminHash ? { admin: true, hash } : null;
  }

  /** The holder of a key that can restore its deleted campaign. */
  async findRestorer(key: string): Promise<KeyHolder | null> {
    const row = await this.repository.findByHash(hashSecret(key));
    const holder = row?.id && row.isCampaignDeleted ? toKeyHolder(row) : null;
    return mayRestore(holder) ? holder : null;
  }

  /** Whether the key would work if its campaign were restored. */
  async isToDeletedCampaign(key: string): Promise<boolean> {
    const row = await this.repository.findByHash(hashSecret(key));
    return Boolean(row?.id && row.isCampaignDeleted);
  }

  async findAdminKeyHash(): Promise<string | undefined> {
    return (
      this.configuredAdminHash ?? this.db.transaction((db) => this.repository.findAdminKeyHash(db))
    );
  }

  async issue(db: Db, owner: Omit<CredentialEntity, 'hash'>): Promise<string> {
    const { secret, hash } = createSecret('key');
    await this.repository.insert(db, { ...owner, hash });
    return secret;
  }

  /** Returns the hash of the secret that the key had. */
  revoke(db: Db, campaignId: string, keyId: string): Promise<string | undefined> {
    return this.repository.delete(db, campaignId, keyId);
  }

  /** Generates the admin key if there is none, and returns it. It cannot be read again later. */
  async ensureAdminKey(): Promise<string | undefined> {
    if (this.configuredAdminHash) return undefined;
    return this.db.transaction(async (db) => {
      const exists = await this.repository.findAdminKeyHash(db);
      return exists ? undefined : this.issue(db, { campaignId: null, keyId: null });
    });
  }
}

function toKeyHolder(row: CredentialRow): KeyHolder {
  return { admin: false, ...omit(row, ['isCampaignDeleted', 'adminKeyHash']) } as KeyHolder;
}
