import sql, { type Sql } from 'sql-template-tag';
import { visibleTotal } from '../../../core/records/records.js';
import type { Scope } from '../../../core/auth/scope.js';
import { and } from '../../../platform/database/db.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { KeysetQuery } from '../../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type DatedQuery } from '../../../core/api/paging/sort-query.js';
import { characterIn, CHRONICLE_REFERENCE } from '../chronicle-reader.js';
import { ENTRY_RECORD, type EntryRecord } from './entry.record.js';

/** An entry with the references that its chronicle gives it. */
export interface FiledEntry extends EntryRecord {
  readonly chronicle: Reference;
  readonly subject: Reference;
}

const OWNER = sql`${rowByKey('chronicles', 'e.chronicle_id')} c`;

export const FILED_ENTRY = sql`${ENTRY_RECORD},
  (SELECT ${CHRONICLE_REFERENCE} FROM ${OWNER}) AS chronicle,
  (SELECT ${characterIn('c.subject_id')} FROM ${OWNER}) AS subject`;

/** True for an entry `e` that the viewer sees. */
export function entryIn({ campaign, viewer }: Scope): Sql {
  return sql`e.campaign_id = ${campaign.id} AND ${viewer.seesInChronicle('e')}`;
}

export function entriesWhere(scope: Scope, { sort = 'date' }: DatedQuery, which: Sql): KeysetQuery {
  const entry = ['e.entry', 'number'] as const;
  return {
    sort,
    by: sortFieldOf(sort) === 'date' ? [['e.point', 'number'], entry] : [entry],
    select: FILED_ENTRY,
    from: sql`entries e`,
    where: and(entryIn(scope), which, scope.asOf !== null && sql`e.point <= ${scope.asOf}`),
  };
}

export function entriesMentioning(scope: Scope, query: DatedQuery, character: Sql): KeysetQuery {
  const which = sql`m.campaign_id = ${scope.campaign.id} AND m.character_id = ${character}
    AND ${scope.viewer.seesRow('m')}`;
  return {
    ...entriesWhere(scope, query, which),
    from: sql`mentions m, ${rowByKey('entries', 'm.entry_id')} e`,
  };
}

/** How many entries the viewer sees: the tallies, less those in hidden chronicles. */
export async function entryTotal(scope: Scope): Promise<number> {
  const { db, campaign, viewer } = scope;
  const tallied = await visibleTotal(scope, 'entry');
  if (viewer.seesAllRows) return tallied;
  const hidden = await db.count(sql`
    SELECT count(*) FROM (
      SELECT campaign_id, id FROM chronicles c
      WHERE campaign_id = ${campaign.id} AND ${viewer.isHidden('c')}
      UNION
      SELECT c.* FROM characters subject, LATERAL (
        SELECT campaign_id, id FROM chronicles
        WHERE campaign_id = subject.campaign_id AND subject_id = subject.id OFFSET 0) c
      WHERE subject.campaign_id = ${campaign.id} AND ${viewer.isHidden('subject')}) c,
      LATERAL (SELECT visibility FROM entries WHERE campaign_id = c.campaign_id AND chronicle_id = c.id OFFSET 0) e
    WHERE ${viewer.seesRow('e')}`);
  return tallied - hidden;
}
