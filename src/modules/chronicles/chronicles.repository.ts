import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Reference } from '../../core/api/fields/reference.js';
import { listPage, listPages, type KeysetQuery } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type NamedQuery, type Page } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Period } from '../../core/records/period.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import type { Visibility } from '../../domain/visibility.js';
import { and } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Assignment, AssignmentQuery, ChronicleQuery } from './chronicle.dto.js';
import { CHRONICLES, type ChronicleRecord } from './chronicle.record.js';
import { characterReferenceIn, chronicleReference } from './chronicle.sql.js';

export interface ChronicleRow extends ChronicleRecord {
  readonly subject: Reference;
}

export type AssignmentRow = Period & Omit<Assignment, keyof Period>;

@Injectable()
export class ChroniclesRepository extends RecordRepository<ChronicleRecord, ChronicleRow> {
  constructor() {
    super(CHRONICLES, 'c', { name: ['c.sort_name', 'text'] });
  }

  /** The query's `subject` and `watcher` must be ids. */
  list(scope: Scope, query: ChronicleQuery): Promise<Page<ChronicleRow>> {
    const { campaign, viewer } = scope;
    const { subject, watcher } = query;
    const keyset = this.keyset(scope, query, [
      subject && sql`c.subject_id = ${subject}`,
      watcher &&
        sql`c.id = ANY(ARRAY(
          SELECT chronicle_id FROM assignments a
          WHERE a.campaign_id = ${campaign.id} AND a.watcher_id = ${watcher} AND ${viewer.seesRow('a')}))`,
    ]);
    return listPage(scope, query, keyset);
  }

  listBySubjects(
    scope: Scope,
    ids: readonly string[],
    query: NamedQuery,
  ): Promise<Pages<ChronicleRow>> {
    const keyset = this.keyset(scope, query, [sql`c.subject_id = parent.id`]);
    return listPages(scope, query, ids, keyset);
  }

  listAssignments(scope: Scope, id: string, query: AssignmentQuery): Promise<Page<AssignmentRow>> {
    return listPage(scope, query, assignmentKeyset(scope, query, sql`${id}`));
  }

  listAssignmentsByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: AssignmentQuery,
  ): Promise<Pages<AssignmentRow>> {
    return listPages(scope, query, ids, assignmentKeyset(scope, query, sql`parent.id`));
  }

  /** Finds the chronicles that have the character as subject or Watcher, hidden ones included. */
  findNaming({ db, campaign }: Scope, characterId: string): Promise<ChronicleRecord[]> {
    return db.rows(sql`
      SELECT ${this.columns} FROM chronicles c WHERE c.campaign_id = ${campaign.id} AND c.id = ANY(ARRAY(
        SELECT id FROM chronicles WHERE campaign_id = ${campaign.id} AND subject_id = ${characterId}
        UNION
        SELECT chronicle_id FROM assignments WHERE campaign_id = ${campaign.id} AND watcher_id = ${characterId}))
      ORDER BY c.entry`);
  }

  async findSubjectVisibility(
    { db, campaign }: Scope,
    { subjectId }: ChronicleRecord,
  ): Promise<Visibility> {
    const subject = await db.row<{ visibility: Visibility }>(sql`
      SELECT visibility FROM characters WHERE campaign_id = ${campaign.id} AND id = ${subjectId}`);
    return subject?.visibility ?? 'storyteller';
  }

  protected override rowColumns({ viewer }: Scope): Sql {
    return sql`${this.columns}, ${characterReferenceIn(viewer, 'c.subject_id')} AS subject`;
  }
}

/** Describes the list of the assignments in which a character is the Watcher or the subject. */
function assignmentKeyset(
  scope: Scope,
  { sort = 'date', visibility }: AssignmentQuery,
  character: Sql,
): KeysetQuery {
  const { campaign, viewer, asOf } = scope;
  const isListed = and(
    sql`a.campaign_id = ${campaign.id}`,
    sql`a.watcher_id = ${character} OR a.subject_id = ${character}`,
    viewer.seesAudience('a'),
  );
  const byEntry = [
    ['a.entry', 'number'],
    ['a.listed_as', 'number'],
  ] as const;
  return {
    sort,
    by: sortFieldOf(sort) === 'date' ? [['a.starts', 'number'], ...byEntry] : byEntry,
    select: sql`a.since AS "from", a.until AS "to", a.visibility, a.known_to,
  ${characterReferenceIn(viewer, 'a.watcher_id')} AS watcher, ${characterReferenceIn(viewer, 'a.subject_id')} AS subject,
  (SELECT ${chronicleReference(viewer)} FROM ${rowByKey('chronicles', 'a.chronicle_id')} c) AS chronicle`,
    // `ordinal` counts hidden assignments, so a cursor that held it would change along with them.
    from: sql`(SELECT *, row_number() OVER (PARTITION BY chronicle_id ORDER BY ordinal) AS listed_as
      FROM assignments a WHERE ${isListed}) a`,
    where: and(
      visibility && sql`a.visibility = ${visibility}`,
      asOf !== null && sql`a.starts <= ${asOf} AND a.ends >= ${asOf}`,
    ),
  };
}
