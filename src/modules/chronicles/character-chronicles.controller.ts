import { Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Route } from '../../core/api/operations/route.js';
import type { Scope } from '../../core/auth/scope.js';
import { DatedQuery, NamedQuery } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { AssignmentReader } from './assignments/assignment-reader.js';
import { AssignmentPage, type Assignment } from './assignments/assignment.dto.js';
import { ChronicleReader } from './chronicle-reader.js';
import { ChroniclePage, type Chronicle } from './chronicle.dto.js';
import { EntryReader } from './entries/entry-reader.js';
import { EntryPage, type Entry } from './entries/entry.dto.js';

@ApiTags('Chronicles')
@Controller('v1/campaigns/:campaign/characters/:character')
export class CharacterChroniclesController {
  constructor(
    private readonly chronicleReader: ChronicleReader,
    private readonly entryReader: EntryReader,
    private readonly assignmentReader: AssignmentReader,
  ) {}

  @Route('GET', 'chronicles', {
    summary: 'List the chronicles about a character',
    allow: 'readers',
    reply: ChroniclePage,
  })
  listCharacterChronicles(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: NamedQuery,
  ): Promise<Page<Chronicle>> {
    return this.chronicleReader.about(scope, character, query);
  }

  @Route('GET', 'mentions', {
    summary: 'List the entries that mention a character',
    allow: 'readers',
    asOf: true,
    reply: EntryPage,
  })
  listMentions(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: DatedQuery,
  ): Promise<Page<Entry>> {
    return this.entryReader.mentioning(scope, character, query);
  }

  @Route('GET', 'assignments', {
    summary: 'List whom a character watches, and who watches them',
    description: 'With `asOf`, only the assignments in force then.',
    allow: 'readers',
    asOf: true,
    reply: AssignmentPage,
  })
  listAssignments(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: DatedQuery,
  ): Promise<Page<Assignment>> {
    return this.assignmentReader.of(scope, character, query);
  }
}
