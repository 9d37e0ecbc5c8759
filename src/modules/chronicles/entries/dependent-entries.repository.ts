import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { recordColumns } from '../../../core/records/record.sql.js';
import { ENTRIES, type EntryRecord } from './entry.record.js';

/** Finds the entries, hidden ones included, that a delete or a merge of another record affects. */
@Injectable()
export class DependentEntriesRepository {
  private readonly columns = recordColumns(ENTRIES, 'e');

  /** Finds the entries that the character wrote or is mentioned in. */
  findNaming(scope: Scope, characterId: string): Promise<EntryRecord[]> {
    const { campaign } = scope;
    const ids = sql`
      SELECT id FROM entries WHERE campaign_id = ${campaign.id} AND author_id = ${characterId}
      UNION
      SELECT entry_id FROM mentions WHERE campaign_id = ${campaign.id} AND character_id = ${characterId}`;
    return this.findWhere(scope, sql`e.id = ANY(ARRAY(${ids}))`);
  }

  findByDiarist(scope: Scope, characterId: string): Promise<EntryRecord[]> {
    return this.findWhere(scope, sql`e.diarist_id = ${characterId}`);
  }

  /** Finds the entries at exactly this place. */
  findByPlace(scope: Scope, placeId: string): Promise<EntryRecord[]> {
    return this.findWhere(scope, sql`e.place_id = ${placeId}`);
  }

  private findWhere({ db, campaign }: Scope, condition: Sql): Promise<EntryRecord[]> {
    return db.rows(sql`
      SELECT ${this.columns} FROM entries e
      WHERE e.campaign_id = ${campaign.id} AND ${condition} ORDER BY e.entry`);
  }
}
