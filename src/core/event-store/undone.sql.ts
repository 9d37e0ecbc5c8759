import sql, { raw, type Sql } from 'sql-template-tag';

/**
 * True if the event with this sequence number is in a revision that has been taken back. Whatever
 * reads a record's past leaves such events out, so that an undone write has no lasting effect.
 */
export function isUndone(campaignId: string, sequence: Sql): Sql {
  return sql`coalesce((
    SELECT undone.last_sequence >= ${sequence} FROM undone_revisions undone
    WHERE undone.campaign_id = ${campaignId} AND undone.first_sequence <= ${sequence}
    ORDER BY undone.first_sequence DESC LIMIT 1), FALSE)`;
}

/** The `revision.undone` events of the revision with this alias. The index `events_of_undos` has them. */
export function undoMarksIn(alias: string): Sql {
  const r = raw(alias);
  return sql`(
    SELECT sequence, data FROM events WHERE campaign_id = ${r}.campaign_id AND type = 'revision.undone'
      AND sequence BETWEEN ${r}.first_sequence AND ${r}.last_sequence OFFSET 0)`;
}
