import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { periodView } from '../../characters/character-reader.js';
import type { Period } from '../../../core/records/period.js';
import { and } from '../../../platform/database/db.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { listPage, type KeysetQuery } from '../../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type DatedQuery } from '../../../core/api/paging/sort-query.js';
import type { Page } from '../../../core/api/paging/page.js';
import { characterIn, CHRONICLE_REFERENCE } from '../chronicle-reader.js';
import { listPages } from '../../../core/api/paging/list-pages.sql.js';
import { spans } from '../date-spans.js';
import type { Assignment } from './assignment.dto.js';

type Row = Period & Omit<Assignment, keyof Period>;

const COLUMNS = sql`a.since AS "from", a.until AS "to", a.visibility,
  ${characterIn('a.watcher_id')} AS watcher, ${characterIn('a.subject_id')} AS subject,
  (SELECT ${CHRONICLE_REFERENCE} FROM ${rowByKey('chronicles', 'a.chronicle_id')} c) AS chronicle`;

const AS_ENTERED = [
  ['a.entry', 'number'],
  ['a.ordinal', 'number'],
] as const;

/** Whom a character watches, and who watches them. */
@Injectable()
export class AssignmentReader {
  constructor(private readonly references: ReferenceResolver) {}

  async of(scope: Scope, character: string, query: DatedQuery): Promise<Page<Assignment>> {
    const { id } = await this.references.find(scope, 'character', character);
    return viewOf(scope, await listPage(scope.db, query, listing(scope, query, sql`${id}`)));
  }

  async ofEach(
    scope: Scope,
    characters: readonly string[],
    query: DatedQuery,
  ): Promise<Map<string, Page<Assignment>>> {
    const own = listing(scope, query, sql`parent.id`);
    const pages = await listPages<Row>(scope.db, query, characters, own);
    return new Map([...pages].map(([id, page]) => [id, viewOf(scope, page)]));
  }
}

function listing(scope: Scope, { sort = 'date' }: DatedQuery, character: Sql): KeysetQuery {
  const { campaign, viewer, asOf } = scope;
  return {
    sort,
    by: sortFieldOf(sort) === 'date' ? [['a.starts', 'number'], ...AS_ENTERED] : AS_ENTERED,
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

function viewOf({ asOf }: Scope, rows: Page<Row>): Page<Assignment> {
  const page = rows.map(({ watcher, subject, chronicle, ...period }) => ({
    watcher,
    subject,
    chronicle,
    ...periodView(period),
  }));
  if (asOf !== null) {
    page.uncertain = rows.nodes.some(({ from, to }) => spans(from, asOf) || spans(to, asOf));
  }
  return page;
}
