import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { revisionIdAt } from '../../core/event-store/revisions/revisions.sql.js';
import { isUndone } from '../../core/event-store/undone.sql.js';

/** One thing that the log shows a campaign to have held. What was undone does not count. */
export type HistoryRow = Readonly<
  | { kind: 'record'; owner: string; /** The record's id in Kanka. */ value: string }
  | { kind: 'alias' | 'teaches' | 'watches' | 'role' | 'portrait'; owner: string; value: string }
  | { kind: 'entry' | 'relationship' | 'retracted death'; owner: string; value: null }
>;

const RECORD_EVENTS = ['character', 'place', 'group', 'story-event'].flatMap((name) => [
  `${name}.created`,
  `${name}.updated`,
]);

@Injectable()
export class KankaHistoryRepository {
  /**
   * `owner` is the id of the record or entry, of the chronicle's subject or of the dead, or else the
   * relation's id in Kanka. A `role` is a character's id and their role in a group or story event.
   */
  list({ db, campaign }: Scope): Promise<HistoryRow[]> {
    const events = (...types: string[]): Sql => sql`(
      SELECT sequence, data FROM events WHERE campaign_id = ${campaign.id} AND type = ANY(${types})
        AND NOT ${isUndone(campaign.id, sql`sequence`)}) e`;
    return db.rows(sql`
      WITH imported AS (
        SELECT data->>'id' AS id, data->'externalIds'->>'kanka' AS kanka,
          data->'aliases' AS aliases, data->'teachers' AS teachers,
          coalesce(data->'members', data->'people') AS roles, data->'portrait'->>'imageId' AS image
        FROM ${events(...RECORD_EVENTS)}
        WHERE data->'externalIds'->>'kanka' IS NOT NULL)
      SELECT 'record' AS kind, id AS owner, kanka AS value FROM imported
      UNION SELECT 'alias', id, one->>'name' FROM imported, json_array_elements(aliases) one
      UNION SELECT 'teaches', id, one->>'character' FROM imported, json_array_elements(teachers) one
      UNION SELECT 'watches', data->>'subjectId', one->>'character'
        FROM ${events('chronicle.created', 'chronicle.updated')},
          json_array_elements(data->'watchers') one
      UNION SELECT 'entry', data->>'id', NULL FROM ${events('entry.created')}
      UNION SELECT 'role', id, concat(one->>'character', ' ', one->>'role')
        FROM imported, json_array_elements(roles) one
      UNION SELECT 'portrait', id, image FROM imported WHERE image IS NOT NULL
      UNION SELECT 'relationship', data->'externalIds'->>'kanka', NULL
        FROM ${events('relationship.created', 'relationship.updated')}
        WHERE data->'externalIds'->>'kanka' IS NOT NULL
      UNION SELECT 'retracted death',
          coalesce(data->'deed'->'facts'->>'victim', data->'deed'->'facts'->>'character'), NULL
        FROM ${events('deed.retracted')}
        WHERE data->'deed'->'facts'->>'kind' IN ('beheading', 'death') AND NOT EXISTS (
          SELECT FROM revisions WHERE campaign_id = ${campaign.id}
            AND id = ${revisionIdAt(campaign.id, sql`e.sequence`)} AND cause->>'type' = 'undo')`);
  }
}
