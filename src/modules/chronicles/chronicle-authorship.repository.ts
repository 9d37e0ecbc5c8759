import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { isUndone } from '../../core/event-store/undone.sql.js';
import { isOwnRecord } from '../../core/records/authorship.repository.js';
import type { Watch } from './chronicle.record.js';

/** Finds in the log which key wrote what a chronicle holds. */
@Injectable()
export class ChronicleAuthorshipRepository {
  async hasPublicEntryByAnotherKey(scope: Scope, chronicleId: string): Promise<boolean> {
    const entry = await scope.db.row(sql`
      SELECT FROM entries e WHERE e.campaign_id = ${scope.campaign.id} AND e.chronicle_id = ${chronicleId}
        AND e.visibility = 'public' AND NOT ${isOwnRecord(scope, sql`e.id`, sql`e.entry`)} LIMIT 1`);
    return entry !== undefined;
  }

  /** The chronicle's assignments after each write, oldest first, with the key that wrote. */
  listAssignmentHistory(
    { db, campaign }: Scope,
    id: string,
  ): Promise<{ author: string; watchers: Watch[] }[]> {
    return db.rows(sql`
      SELECT author, data->'watchers' AS watchers FROM events
      WHERE campaign_id = ${campaign.id} AND type IN ('chronicle.created', 'chronicle.updated')
        AND data->>'id' = ${id} AND NOT ${isUndone(campaign.id, sql`sequence`)}
      ORDER BY sequence`);
  }
}
