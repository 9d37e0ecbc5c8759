import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';

@Injectable()
export class PendingRebuildsRepository {
  /**
   * Removes one campaign from the list. Another instance waits here until the transaction ends,
   * so that it does not serve the campaign before it is rebuilt.
   */
  async takeNext(db: Db): Promise<string | undefined> {
    const taken = await db.row<{ campaignId: string }>(sql`
      WITH taken AS (
        DELETE FROM pending_rebuilds
        WHERE campaign_id = (SELECT campaign_id FROM pending_rebuilds LIMIT 1 FOR UPDATE)
        RETURNING campaign_id)
      TABLE taken`);
    return taken?.campaignId;
  }
}
