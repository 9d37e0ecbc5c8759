import { Injectable } from '@nestjs/common';
import type { DatedQuery, Page } from '../../../core/api/paging/page.js';
import { mapPages, type Pages } from '../../../core/api/paging/pages.js';
import type { Scope } from '../../../core/auth/scope.js';
import { toPeriodView } from '../../../core/records/period.dto.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { dateSpans } from '../../../core/records/period.js';
import type { Assignment } from '../chronicle.dto.js';
import { AssignmentsRepository, type AssignmentRow } from './assignments.repository.js';

/** Lists whom a character watches, and who watches the character. */
@Injectable()
export class AssignmentsService {
  constructor(
    private readonly assignments: AssignmentsRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, character: string, query: DatedQuery): Promise<Page<Assignment>> {
    const { id } = await this.references.find(scope, 'character', character);
    return toAssignmentPage(scope, await this.assignments.list(scope, id, query));
  }

  async listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<Assignment>> {
    const pages = await this.assignments.listByCharacters(scope, ids, query);
    return mapPages(pages, (rows) => toAssignmentPage(scope, rows));
  }
}

function toAssignmentPage({ asOf }: Scope, rows: Page<AssignmentRow>): Page<Assignment> {
  const page = rows.map(({ watcher, subject, chronicle, ...period }) => ({
    watcher,
    subject,
    chronicle,
    ...toPeriodView(period),
  }));
  if (asOf !== null) {
    page.uncertain = rows.nodes.some(
      ({ from, to }) => dateSpans(from, asOf) || dateSpans(to, asOf),
    );
  }
  return page;
}
