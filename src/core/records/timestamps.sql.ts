import sql, { empty, raw, type Sql } from 'sql-template-tag';
import type { Viewer } from '../visibility/viewer.js';
import type { RecordName } from './record-tables.js';

/**
 * Adds the columns of `Timestamped` to a select list, if the viewer reads them. They come from the
 * log, so a record that an undo brings back keeps the time at which it was first made.
 */
export function andTimestamps(viewer: Viewer, name: RecordName, alias: string): Sql {
  if (!viewer.reads('history')) return empty;
  const timeOf = (which: 'ASC' | 'DESC'): string => `(
    SELECT recorded_at FROM events logged
    WHERE logged.campaign_id = ${alias}.campaign_id AND logged.data->>'id' = ${alias}.id::text
      AND logged.type LIKE '${name}.%' AND logged.type NOT IN ('deed.moved', 'deed.rejudged')
    ORDER BY logged.sequence ${which} LIMIT 1)`;
  return sql`, ${raw(timeOf('ASC'))} AS created_at, ${raw(timeOf('DESC'))} AS updated_at`;
}
