import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { isUuid } from '../../domain/text/slugs.js';
import type { Db } from '../../platform/database/db.js';
import { IS_OPEN_INVITE } from '../keys/grants.sql.js';
import { InviteEntity } from './invite.entity.js';

@Injectable()
export class InvitesRepository {
  listOpen(scope: Scope, query: PageQuery): Promise<Page<InviteEntity>> {
    return listPage(scope, query, {
      sort: 'invites',
      by: [
        ['created_at', 'text'],
        ['id', 'uuid'],
      ],
      select: sql`*`,
      from: sql`invites`,
      where: sql`campaign_id = ${scope.campaign.id} AND ${IS_OPEN_INVITE}`,
    });
  }

  async findOpen({ db, campaign }: Scope, id: string): Promise<InviteEntity | undefined> {
    if (!isUuid(id)) return undefined;
    return db.row(sql`
      SELECT * FROM invites WHERE campaign_id = ${campaign.id} AND id = ${id} AND ${IS_OPEN_INVITE}`);
  }

  countOpen({ db, campaign }: Scope): Promise<number> {
    return db.count(
      sql`SELECT count(*) FROM invites WHERE campaign_id = ${campaign.id} AND ${IS_OPEN_INVITE}`,
    );
  }

  /** Finds an invite, open or not, unless its campaign is deleted. */
  findByHash(db: Db, hash: string): Promise<InviteEntity | undefined> {
    return db.row(sql`
      SELECT i.* FROM invites i JOIN campaigns c ON c.id = i.campaign_id WHERE i.hash = ${hash}`);
  }

  async insert({ db }: Scope, invite: InviteEntity): Promise<void> {
    await db.manager.insert(InviteEntity, invite);
  }

  async markAccepted({ db, campaign }: Scope, id: string): Promise<void> {
    await db.manager.update(InviteEntity, { campaignId: campaign.id, id }, { isAccepted: true });
  }

  async delete({ db, campaign }: Scope, id: string): Promise<void> {
    await db.manager.delete(InviteEntity, { campaignId: campaign.id, id });
  }

  /** It passes over the rows that a write holds, and so never waits for one. */
  deleteExpired(db: Db): Promise<void> {
    return db.run(sql`
      DELETE FROM invites WHERE hash IN (
        SELECT hash FROM invites WHERE expires_at <= now() FOR UPDATE SKIP LOCKED)`);
  }
}
