import sql, { raw, type Sql } from 'sql-template-tag';
import type { SortColumn } from '../../../core/api/paging/keyset.sql.js';
import { nowSpanOf } from '../../../core/timeline/present.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { DAY } from '../../../domain/dates/age.js';
import { BEGINNING, END } from '../../../domain/dates/point.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { selectDeathOfLife } from '../../deaths/death.sql.js';
import { lifeStatus } from './life-status.sql.js';

/** The birth of the character `c`, with an unknown one after, or before, all others. Each has an index. */
const BORN_OR_END = raw(`coalesce(c.born_at, ${END})`);
const BORN_OR_BEGINNING = raw(`coalesce(c.born_at, ${BEGINNING})`);

/** One range of one index, which leaves out unknown births. */
export function isBornBetween(from?: StoryDate, to?: StoryDate): Sql {
  return sql`${BORN_OR_BEGINNING} BETWEEN ${Math.max(from?.start ?? BEGINNING, BEGINNING + 1)} AND ${to?.end ?? END}`;
}

/** Sorts by birth, with unknown births last. */
export function birthSortColumn(isDescending: boolean): SortColumn {
  return [isDescending ? BORN_OR_BEGINNING : BORN_OR_END, 'number'];
}

/** Sorts by the `min` of a reply's `age`, to the day, with unknown ages last. It mirrors `ageOn`. */
export function ageSortColumn(scope: OrderedScope, isDescending: boolean): SortColumn {
  const isBounded = (start: Sql, end: Sql): Sql => sql`${start} > ${BEGINNING} AND ${end} < ${END}`;
  const ageOn = (start: Sql, end: Sql): Sql => sql`
    CASE WHEN ${isBounded(start, end)} AND ${end} >= c.born_from
    THEN greatest(0, ${startOfDay(start)} - ${startOfDay(sql`c.born_to`)}) END`;
  const { start, end } = nowSpanOf(scope);
  const atDeath = ageOn(sql`(died.date->>'start')::bigint`, sql`(died.date->>'end')::bigint`);
  const age = sql`CASE WHEN ${isBounded(sql`c.born_from`, sql`c.born_to`)} THEN CASE ${lifeStatus(scope)}
    WHEN 'alive' THEN ${ageOn(sql`${start}::bigint`, sql`${end}::bigint`)}
    WHEN 'dead' THEN (SELECT ${atDeath} FROM (${selectDeathOfLife(scope)}) died) END END`;
  return [sql`coalesce(${age}, ${isDescending ? -1 : Number.MAX_SAFE_INTEGER}::bigint)`, 'number'];
}

// Counts from BEGINNING, since SQL's division rounds a negative number up.
function startOfDay(point: Sql): Sql {
  return sql`(${point} - ${BEGINNING}) / ${DAY} * ${DAY}`;
}
