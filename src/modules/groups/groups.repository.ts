import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { recordColumns, visibleTotal } from '../../core/records/record.sql.js';
import { matchesSearchName } from '../../core/records/search-name.sql.js';
import type { GroupQuery } from './group.dto.js';
import { GROUPS, type GroupRecord } from './group.record.js';
import type { MemberRow } from './membership-row.js';
import { membersOfGroup, selectVisibleMemberships } from './membership.sql.js';

/** A group with the members that the viewer sees on the scope's date. */
export interface GroupRow extends Omit<GroupRecord, 'members'> {
  readonly members: readonly MemberRow[];
}

@Injectable()
export class GroupsRepository extends RecordRepository<GroupRecord, GroupRow> {
  constructor() {
    super(GROUPS, 'g', { name: ['g.sort_name', 'text'] });
  }

  /** The query's `character` must be an id. */
  list(scope: Scope, query: GroupQuery): Promise<Page<GroupRow>> {
    const { q, character } = query;
    const keyset = this.keyset(scope, query, [
      q && matchesSearchName('g.search_name', q),
      character &&
        sql`g.id = ANY(ARRAY(
          SELECT group_id FROM (${selectVisibleMemberships(scope)} AND m.character_id = ${character}) own))`,
    ]);
    return listPage(scope, query, keyset);
  }

  /** Finds the groups that have the character as a member, hidden ones included. */
  findNaming({ db, campaign }: Scope, characterId: string): Promise<GroupRecord[]> {
    return db.rows(sql`
      SELECT ${this.columns} FROM groups g WHERE g.campaign_id = ${campaign.id} AND g.id = ANY(ARRAY(
        SELECT group_id FROM memberships WHERE campaign_id = ${campaign.id} AND character_id = ${characterId}))
      ORDER BY g.entry`);
  }

  protected override rowColumns(scope: Scope): Sql {
    return recordColumns(GROUPS, 'g', { members: membersOfGroup(scope) });
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'group');
  }
}
