import { Injectable } from '@nestjs/common';
import type { Page } from '../../core/api/paging/page.js';
import { mapPages, nodesOfPages, type Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Assignment, AssignmentQuery } from './chronicle.dto.js';
import { toAssignmentPage } from './chronicle.view.js';
import { ChroniclesRepository } from './chronicles.repository.js';

/** Lists whom a character watches, and who watches the character. Chronicles store the assignments. */
@Injectable()
export class AssignmentsService {
  constructor(
    private readonly chronicles: ChroniclesRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async list(scope: Scope, character: string, query: AssignmentQuery): Promise<Page<Assignment>> {
    const { id } = await this.references.find(scope, 'character', character);
    const rows = await this.chronicles.listAssignments(scope, id, query);
    return toAssignmentPage(scope, rows, await this.references.lookUpKnownTo(scope, rows.nodes));
  }

  async listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: AssignmentQuery,
  ): Promise<Pages<Assignment>> {
    const pages = await this.chronicles.listAssignmentsByCharacters(scope, ids, query);
    const people = await this.references.lookUpKnownTo(scope, nodesOfPages(pages));
    return mapPages(pages, (rows) => toAssignmentPage(scope, rows, people));
  }
}
