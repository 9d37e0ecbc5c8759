import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { DatedQuery, Page } from '../../core/api/paging/page.js';
import { assertBelowLimit, Problem } from '../../core/api/problems/problem.js';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import { KeyUsage } from '../../core/auth/key-usage.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { patched } from '../../domain/patch.js';
import { LIMITS } from '../../platform/limits.js';
import { assertEndsWithCaller, chooseKeyExpiry } from './expiry.js';
import { KeyCharacterResolver } from './key-character-resolver.js';
import type { IssuedKey, Key, KeyInput, KeyPatch } from './key.dto.js';
import { KeysRepository, type KeyRow, type KeySettings } from './keys.repository.js';

@Injectable()
export class KeysService {
  constructor(
    private readonly repository: KeysRepository,
    private readonly eventStore: EventStore,
    private readonly credentials: CredentialsService,
    private readonly usage: KeyUsage,
    private readonly references: ReferenceResolver,
    private readonly characters: KeyCharacterResolver,
  ) {}

  async list(scope: Scope, query: DatedQuery): Promise<Page<Key>> {
    const page = await this.repository.list(scope, query);
    const characters = page.nodes.flatMap((key) => key.characters);
    const references = await this.references.lookUp(scope, 'character', characters);
    return page.map((key) => this.toViewWith(references, key));
  }

  async find(scope: Scope, id: string): Promise<Key> {
    return this.toView(scope, await this.findRow(scope, id));
  }

  issue(scope: Scope, { name, role, ...input }: KeyInput): Promise<IssuedKey> {
    return this.eventStore.write(scope, async (tx) => {
      const expiresAt = chooseKeyExpiry(tx, input.expiresAt, '/expiresAt');
      const characters = await this.characters.resolve(tx, input.characters ?? [], role);
      return this.add(tx, { name, role, characters, expiresAt });
    });
  }

  /** Issues a key within the caller's write. */
  async add(tx: WriteScope, settings: KeySettings, id: string = randomUUID()): Promise<IssuedKey> {
    assertBelowLimit(await this.repository.count(tx), LIMITS.keysInCampaign, 'keys');
    const entry = (await this.repository.lastEntry(tx)) + 1;
    const key = { ...settings, id, entry, lastUsedAt: null };
    await this.repository.insert(tx, key);
    return this.giveSecret(tx, key);
  }

  update(scope: Scope, id: string, patch: KeyPatch): Promise<Key> {
    return this.eventStore.write(scope, async (tx) => {
      const key = await this.findRow(tx, id);
      await assertUnchanged(tx, () => this.toView(tx, key));
      const role = patch.role ?? key.role;
      const characters =
        patch.characters &&
        (await this.characters.resolve(tx, patch.characters, role, key.characters));
      const { expiresAt: sent } = patch;
      const expiresAt = typeof sent === 'string' ? new Date(sent) : sent;
      const data = patched(key, { ...patch, characters, expiresAt });
      assertEndsWithCaller(tx, data.expiresAt);
      await this.repository.update(tx, data);
      return this.toView(tx, data);
    });
  }

  /** A holder may rotate their own key, since that gives it no new right and no longer life. */
  rotate(scope: Scope, id: string): Promise<IssuedKey> {
    const { holder, viewer } = scope;
    const own = holder?.admin === false && holder.id === id.toLowerCase() ? holder : undefined;
    if (!own && !viewer.may('rotateOthersKeys'))
      throw new Problem('forbidden', "Only a Storyteller may rotate another's key.");
    return this.eventStore.write(scope, async (tx) => {
      const key = await this.findRow(tx, id);
      if (!own) assertEndsWithCaller(tx, key.expiresAt);
      const replaced = await this.credentials.revoke(tx.db, tx.campaign.id, key.id);
      // A request that waited behind another rotation must not turn the old secret into a new one.
      if (own && replaced !== own.hash)
        throw new Problem('unauthorized', 'The key has just been rotated.');
      return this.giveSecret(tx, key);
    });
  }

  revoke(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const key = await this.findRow(tx, id);
      await assertUnchanged(tx, () => this.toView(tx, key));
      await this.repository.delete(tx, key.id);
      await this.credentials.revoke(tx.db, tx.campaign.id, key.id);
    });
  }

  private async giveSecret(tx: WriteScope, row: KeyRow): Promise<IssuedKey> {
    const key = await this.credentials.issue(tx.db, { campaignId: tx.campaign.id, keyId: row.id });
    return { ...(await this.toView(tx, row)), key };
  }

  private async findRow(scope: Scope, id: string): Promise<KeyRow> {
    const key = await this.repository.findById(scope, id);
    if (!key) throw Problem.notFound('key', id);
    return key;
  }

  private async toView(scope: Scope, key: KeyRow): Promise<Key> {
    return this.toViewWith(await this.references.lookUp(scope, 'character', key.characters), key);
  }

  private toViewWith(references: ReferenceMap, key: KeyRow): Key {
    return {
      id: key.id,
      name: key.name,
      role: key.role,
      characters: references.all(key.characters),
      expiresAt: key.expiresAt?.toISOString() ?? null,
      lastUsedAt: this.usage.lastUseOf(key)?.toISOString() ?? null,
    };
  }
}
