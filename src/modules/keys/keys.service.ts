import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { EventStore } from '../../core/event-store/event-store.js';
import type { RowValues } from '../../core/event-store/projections/row-changes.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { LIMITS } from '../../platform/limits.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { DatedQuery } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { isUuid } from '../../domain/rules/slugs.js';
import { assertBelowLimit } from '../../core/api/problems/assert-below-limit.js';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Scope } from '../../core/auth/scope.js';
import type { IssuedKey, Key, KeyInput, KeyPatch } from './key.dto.js';
import { KeyEntity } from './key.entity.js';

type KeyRecord = RowValues<KeyEntity>;

const COLUMNS = sql`k.id, k.entry, k.name, k.role, k.characters`;

@Injectable()
export class KeysService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly credentials: CredentialsService,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, query: DatedQuery): Promise<Page<Key>> {
    const page = await listPage<KeyRecord>(scope.db, query, {
      sort: query.sort ?? 'entry',
      by: [['k.entry', 'number']],
      select: COLUMNS,
      from: sql`keys k`,
      where: sql`k.campaign_id = ${scope.campaign.id}`,
    });
    const people = await this.references.lookUp(
      scope,
      'character',
      page.nodes.flatMap((key) => key.characters),
    );
    return page.map((key) => viewOf(key, people));
  }

  async find(scope: Scope, id: string): Promise<Key> {
    return this.view(scope, await this.record(scope, id));
  }

  issue(scope: Scope, { name, role, characters = [] }: KeyInput): Promise<IssuedKey> {
    return this.eventStore.write(scope, async (tx) => {
      const count = await tx.db.count(
        sql`SELECT count(*) FROM keys WHERE campaign_id = ${tx.campaign.id}`,
      );
      assertBelowLimit(count, LIMITS.keysInCampaign, 'keys');
      const id = randomUUID();
      const data = {
        id,
        entry:
          1 +
          (await tx.db.count(
            sql`SELECT max(entry) FROM keys WHERE campaign_id = ${tx.campaign.id}`,
          )),
        name,
        role,
        characters: await this.idsOf(tx, characters),
      };
      await tx.db.manager.insert(KeyEntity, { ...data, campaignId: tx.campaign.id });
      const key = await this.credentials.issue(tx.db, { campaignId: tx.campaign.id, keyId: id });
      return { ...(await this.view(tx, data)), key };
    });
  }

  update(scope: Scope, id: string, patch: KeyPatch): Promise<Key> {
    return this.eventStore.write(scope, async (tx) => {
      const key = await this.record(tx, id);
      await assertUnchanged(tx, () => this.view(tx, key));
      const characters = patch.characters && (await this.idsOf(tx, patch.characters));
      const data = patched(key, { ...patch, characters });
      await tx.db.manager.update(KeyEntity, { campaignId: tx.campaign.id, id: key.id }, data);
      return this.view(tx, data);
    });
  }

  revoke(scope: Scope, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const key = await this.record(tx, id);
      await assertUnchanged(tx, () => this.view(tx, key));
      await tx.db.manager.delete(KeyEntity, { campaignId: tx.campaign.id, id: key.id });
      await this.credentials.revoke(tx.db, tx.campaign.id, key.id);
    });
  }

  private async record({ db, campaign }: Scope, id: string): Promise<KeyRecord> {
    const key =
      isUuid(id) &&
      (await db.row<KeyRecord>(
        sql`SELECT ${COLUMNS} FROM keys k WHERE campaign_id = ${campaign.id} AND id = ${id}`,
      ));
    if (!key) throw Problem.notFound('key', id);
    return key;
  }

  private async view(scope: Scope, key: KeyRecord): Promise<Key> {
    return viewOf(key, await this.references.lookUp(scope, 'character', key.characters));
  }

  private async idsOf(scope: Scope, characters: readonly string[]): Promise<string[]> {
    const people = await this.references.lookUp(scope, 'character', characters);
    return [
      ...new Set(characters.map((one, index) => people.required(one, `/characters/${index}`).id)),
    ];
  }
}

function viewOf({ id, name, role, characters }: KeyRecord, people: ReferenceMap): Key {
  return { id, name, role, characters: people.all(characters) };
}
