import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { isVisibleNow } from '../history/history.sql.js';

@Injectable()
export class OwnUndoRepository {
  async seesAll(scope: Scope, name: RecordName, ids: readonly string[]): Promise<boolean> {
    const hidden = await scope.db.row(sql`
      SELECT FROM unnest(${ids}::uuid[]) wanted WHERE NOT ${isVisibleNow(scope, name, sql`wanted`)} LIMIT 1`);
    return hidden === undefined;
  }

  async isInOpenDuel({ db, campaign }: Scope, characters: readonly string[]): Promise<boolean> {
    const found = await db.row(sql`
      SELECT FROM engagements WHERE campaign_id = ${campaign.id} AND character_id = ANY(${characters}::uuid[]) LIMIT 1`);
    return found !== undefined;
  }

  /** The deeds of these characters that were entered after `entry`, and whether the viewer sees the character in each. */
  listDeedsSince(
    { db, campaign, viewer }: Scope,
    characters: readonly string[],
    entry: number,
  ): Promise<{ id: string; isSeen: boolean }[]> {
    return db.rows(sql`
      SELECT d.id, (${viewer.seesDeed('d')} AND ${viewer.seesPart('p', 'd')}) AS is_seen
      FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${campaign.id} AND p.character_id = ANY(${characters}::uuid[]) AND d.entry > ${entry}`);
  }
}
