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

  /** Whether the character is in an open duel, or in a deed other than `except` that was entered after `entry`. */
  async hasActedSince(
    { db, campaign }: Scope,
    character: string,
    entry: number,
    except: readonly string[],
  ): Promise<boolean> {
    const found = await db.row(sql`
      SELECT FROM engagements WHERE campaign_id = ${campaign.id} AND character_id = ${character}
      UNION ALL
      SELECT FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE p.campaign_id = ${campaign.id} AND p.character_id = ${character}
        AND d.entry > ${entry} AND d.id <> ALL(${except}::uuid[])
      LIMIT 1`);
    return found !== undefined;
  }
}
