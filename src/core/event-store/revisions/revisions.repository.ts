import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { isUuid } from '../../../domain/text/slugs.js';
import type { Db } from '../../../platform/database/db.js';
import type { RevisionEntity } from './revision.entity.js';

@Injectable()
export class RevisionsRepository {
  /** `id` may be any text. */
  async find(db: Db, campaignId: string, id: string): Promise<RevisionEntity | undefined> {
    if (!isUuid(id)) return undefined;
    return db.row(sql`SELECT * FROM revisions WHERE campaign_id = ${campaignId} AND id = ${id}`);
  }

  /** The revision that holds the event with this sequence number. */
  findAt(db: Db, campaignId: string, sequence: number): Promise<RevisionEntity | undefined> {
    return db.row(sql`
      SELECT * FROM (
        SELECT * FROM revisions WHERE campaign_id = ${campaignId} AND first_sequence <= ${sequence}
        ORDER BY first_sequence DESC LIMIT 1) r
      WHERE last_sequence >= ${sequence}`);
  }
}
