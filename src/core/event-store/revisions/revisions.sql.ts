import sql, { type Sql } from 'sql-template-tag';

/** The id of the revision that holds the event with this sequence number. */
export function revisionIdAt(campaignId: string, sequence: Sql): Sql {
  return sql`(
    SELECT id FROM revisions WHERE campaign_id = ${campaignId} AND first_sequence <= ${sequence}
    ORDER BY first_sequence DESC LIMIT 1)`;
}
