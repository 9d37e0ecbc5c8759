import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { DatedQuery, Page } from '../../core/api/paging/page.js';
import { assertBelowLimit, Problem } from '../../core/api/problems/problem.js';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { asRole } from '../../core/visibility/published-as.js';
import type { Role } from '../../core/visibility/roles.js';
import { patched } from '../../domain/patch.js';
import { LIMITS } from '../../platform/limits.js';
import type { IssuedKey, Key, KeyInput, KeyPatch } from './key.dto.js';
import { KeysRepository, type KeyRow } from './keys.repository.js';

@Injectable()
export class KeysService {
  constructor(
    private readonly repository: KeysRepository,
    private readonly eventStore: EventStore,
    private readonly credentials: CredentialsService,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, query: DatedQuery): Promise<Page<Key>> {
    const page = await this.repository.list(scope, query);
    const characters = page.nodes.flatMap((key) => key.characters);
    const references = await this.references.lookUp(scope, 'character', characters);
    return page.map((key) => toKeyView(key, references));
  }

  async find(scope: Scope, id: string): Promise<Key> {
    return this.toView(scope, await this.findRow(scope, id));
  }

  issue(scope: Scope, input: KeyInput): Promise<IssuedKey> {
    return this.eventStore.write(scope, async (tx) => {
      assertBelowLimit(await this.repository.count(tx), LIMITS.keysInCampaign, 'keys');
      const id = randomUUID();
      const entry = (await this.repository.lastEntry(tx)) + 1;
      const characters = await this.resolveCharacters(tx, input.characters ?? [], input.role);
      const data = { id, entry, name: input.name, role: input.role, characters };
      await this.repository.insert(tx, data);
      const key = await this.credentials.issue(tx.db, { campaignId: tx.campaign.id, keyId: id });
      return { ...(await this.toView(tx, data)), key };
    });
  }

  update(scope: Scope, id: string, patch: KeyPatch): Promise<Key> {
    return this.eventStore.write(scope, async (tx) => {
      const key = await this.findRow(tx, id);
      await assertUnchanged(tx, () => this.toView(tx, key));
      const characters =
        patch.characters &&
        (await this.resolveCharacters(
          tx,
          patch.characters,
          patch.role ?? key.role,
          key.characters,
        ));
      const data = patched(key, { ...patch, characters });
      await this.repository.update(tx, data);
      return this.toView(tx, data);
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

  private async findRow(scope: Scope, id: string): Promise<KeyRow> {
    const key = await this.repository.findById(scope, id);
    if (!key) throw Problem.notFound('key', id);
    return key;
  }

  private async toView(scope: Scope, key: KeyRow): Promise<Key> {
    return toKeyView(key, await this.references.lookUp(scope, 'character', key.characters));
  }

  /** A slug may be the writer's or the holder's, so the two must not name different characters. */
  private async resolveCharacters(
    scope: Scope,
    names: readonly string[],
    role: Role,
    held: readonly string[] = [],
  ): Promise<string[]> {
    const forWriter = await this.references.lookUp(scope, 'character', names);
    const forHolder = await this.references.lookUp(asRole(scope, role), 'character', names);
    const ids = names.map((name, index) => {
      const pointer = `/characters/${index}`;
      const [own, theirs] = [forWriter.get(name), forHolder.get(name)];
      if (own && theirs && own.id !== theirs.id && !held.includes(own.id)) {
        const detail = `To you "${name}" is ${own.name} (${own.id}), and to a ${role} it is ${theirs.name} (${theirs.id}). Give the id.`;
        throw Problem.ofField('invalid-request', pointer, detail);
      }
      return (own ?? forHolder.required(name, pointer)).id;
    });
    return uniq(ids);
  }
}

function toKeyView({ id, name, role, characters }: KeyRow, references: ReferenceMap): Key {
  return { id, name, role, characters: references.all(characters) };
}
