import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage, listPages, type KeysetQuery } from '../../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type DatedQuery, type Page } from '../../../core/api/paging/page.js';
import type { Pages } from '../../../core/api/paging/pages.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { Period } from '../../../core/records/period.js';
import { and } from '../../../platform/database/db.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { characterReferenceIn, CHRONICLE_REFERENCE } from '../chronicle.sql.js';
import type { Assignment } from '../chronicle.dto.js';

export type AssignmentRow = Period & Omit<Assignment, keyof Period>;

const COLUMNS = sql`a.since AS "from", a.until AS "to", a.visibility,
  ${characterReferenceIn('a.watcher_id')} AS watcher, ${characterReferenceIn('a.subject_id')} AS subject,
  (SELECT ${CHRONICLE_REFERENCE} FROM ${rowByKey('chronicles', 'a.chronicle_id')} c) AS chronicle`;

const ENTRY_ORDER = [
  ['a.entry', 'number'],
  ['a.ordinal', 'number'],
] as const;

/** Lists the assignments in which a character is the Watcher or the subject. */
@Injectable()
export class AssignmentsRepository {
  list(scope: Scope, characterId: string, query: DatedQuery): Promise<Page<AssignmentRow>> {
    return listPage(scope.db, query, keyset(scope, query, sql`${characterId}`));
  }

  listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<AssignmentRow>> {
    return listPages(scope.db, query, ids, keyset(scope, query, sql`parent.id`));
  }
}

function keyset(scope: Scope, { sort = 'date' }: DatedQuery, character: Sql): KeysetQuery {
  const { campaign, viewer, asOf } = scope;
  return {
    sort,
    by: sortFieldOf(sort) === 'date' ? [['a.starts', 'number'], ...ENTRY_ORDER] : ENTRY_ORDER,
    select: COLUMNS,
    from: sql`assignments a`,
    where: and(
      sql`a.campaign_id = ${campaign.id}`,
      sql`a.watcher_id = ${character} OR a.subject_id = ${character}`,
      viewer.seesInChronicle('a'),
      viewer.seesCharacter('a', 'watcher_id'),
      asOf !== null && sql`a.starts <= ${asOf} AND a.ends >= ${asOf}`,
    ),
  };
}
