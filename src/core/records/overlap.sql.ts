import sql, { raw, type Sql } from 'sql-template-tag';
import { BEGINNING, END, YEAR } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';

/** A table whose rows each span some time, with the SQL expressions for a row's first and last point. */
export interface SpanTable {
  readonly table: string;
  readonly start: string;
  readonly end: string;
}

const MIN_DIGITS = String(YEAR - 1).length;
const MAX_DIGITS = String(END - BEGINNING).length;

/**
 * Selects the rows that meet `where` and overlap the date. A wholly unknown date overlaps nothing.
 *
 * An index of starts alone would be read from the beginning of time. So the table's index groups
 * spans by the number of digits in their length, and each group is read back only as far as its
 * spans can reach. The expressions here must stay the same as those in the indexes.
 */
export function selectOverlapping(spans: SpanTable, where: Sql, date: StoryDate): Sql {
  const [start, end] = [raw(spans.start), raw(spans.end)];
  return sql`
    SELECT span.* FROM generate_series(${raw(`${MIN_DIGITS}, ${MAX_DIGITS}`)}) digits, LATERAL (
      SELECT * FROM ${raw(spans.table)}
      WHERE ${where} AND ${overlaps(spans, date)}
        AND greatest(${raw(`${MIN_DIGITS}`)}, length((${end} - ${start})::text)) = digits
        AND ${start} >= ${date.start}::bigint - (10 ^ digits)::bigint OFFSET 0) span`;
}

/** The test of `selectOverlapping`, for a row that was found in another way. */
export function overlaps(spans: SpanTable, date: StoryDate): Sql {
  const [start, end] = [raw(spans.start), raw(spans.end)];
  return sql`${end} - ${start} < ${raw(`${END - BEGINNING}`)}
    AND ${start} <= ${date.end} AND ${end} >= ${date.start}`;
}
