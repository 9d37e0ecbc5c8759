import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page, DatedQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { isUuid } from '../../domain/text/slugs.js';
import { PRESENT_AND_INVITED_KEYS } from './grants.sql.js';
import { KeyEntity } from './key.entity.js';

export type KeyRow = Omit<KeyEntity, 'campaignId'>;
export type KeySettings = Pick<KeyEntity, 'name' | 'role' | 'characters' | 'expiresAt'>;

const COLUMNS = sql`k.id, k.entry, k.name, k.role, k.characters, k.expires_at, k.last_used_at`;

@Injectable()
export class KeysRepository {
  list(scope: Scope, query: DatedQuery): Promise<Page<KeyRow>> {
    const { campaign } = scope;
    return listPage(scope, query, {
      sort: query.sort ?? 'entry',
      by: [['k.entry', 'number']],
      select: COLUMNS,
      from: sql`keys k`,
      where: sql`k.campaign_id = ${campaign.id}`,
    });
  }

  async findById({ db, campaign }: Scope, id: string): Promise<KeyRow | undefined> {
    if (!isUuid(id)) return undefined;
    return db.row(
      sql`SELECT ${COLUMNS} FROM keys k WHERE campaign_id = ${campaign.id} AND id = ${id}`,
    );
  }

  count({ db, campaign }: Scope): Promise<number> {
    return db.count(sql`SELECT count(*) FROM keys WHERE campaign_id = ${campaign.id}`);
  }

  lastEntry({ db, campaign }: Scope): Promise<number> {
    return db.count(sql`SELECT max(entry) FROM keys WHERE campaign_id = ${campaign.id}`);
  }

  async insert({ db, campaign }: Scope, key: KeyRow): Promise<void> {
    await db.manager.insert(KeyEntity, { ...key, campaignId: campaign.id });
  }

  async update({ db, campaign }: Scope, key: KeyRow): Promise<void> {
    const { id, name, role, characters, expiresAt } = key;
    await db.manager.update(
      KeyEntity,
      { campaignId: campaign.id, id },
      { name, role, characters, expiresAt },
    );
  }

  async delete({ db, campaign }: Scope, id: string): Promise<void> {
    await db.manager.delete(KeyEntity, { campaignId: campaign.id, id });
  }

  /** Whether some key or open invite plays the character `played` and does not play `other`. */
  async anyPlaysWithout({ db, campaign }: Scope, played: string, other: string): Promise<boolean> {
    const key = await db.row(sql`
      SELECT FROM ${PRESENT_AND_INVITED_KEYS} WHERE campaign_id = ${campaign.id}
        AND jsonb_exists(characters::jsonb, ${played}) AND NOT jsonb_exists(characters::jsonb, ${other}) LIMIT 1`);
    return key !== undefined;
  }
}
