import { Injectable } from '@nestjs/common';
import sql, { join, raw } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { RECORD_TABLES } from '../../core/records/record-tables.js';
import { levelOfAudience } from '../../core/visibility/audiences/audience-level.js';
import type { RecordAudience } from './audience.dto.js';

/** Their rows are hidden with nothing else, and so store no audience. */
const WITHOUT_AUDIENCE = ['places', 'story_events'];

@Injectable()
export class AudiencesRepository {
  find({ db, campaign }: Scope, ids: readonly string[]): Promise<RecordAudience[]> {
    const selects = Object.values(RECORD_TABLES).map((table) => {
      const level = WITHOUT_AUDIENCE.includes(table)
        ? sql`visibility::text`
        : levelOfAudience('audience');
      return sql`SELECT id, ${level} AS visibility FROM ${raw(table)}
        WHERE campaign_id = ${campaign.id} AND id = ANY(${ids}::uuid[])`;
    });
    // UNION drops a character's birth, which is a deed with the same id and audience.
    return db.rows<RecordAudience>(sql`${join(selects, ' UNION ')} ORDER BY id`);
  }
}
