import { Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DatedRecordQuery, NamedRecordQuery } from '../../core/records/record-filters.dto.js';
import { AssignmentsService } from './assignments.service.js';
import {
  AssignmentPage,
  AssignmentQuery,
  ChroniclePage,
  type Assignment,
  type Chronicle,
} from './chronicle.dto.js';
import { ChroniclesService } from './chronicles.service.js';
import { EntriesService } from './entries/entries.service.js';
import { EntryPage, type Entry } from './entries/entry.dto.js';

@ApiTags('Chronicles')
@Controller('v1/campaigns/:campaign/characters/:character')
export class CharacterChroniclesController {
  constructor(
    private readonly chroniclesService: ChroniclesService,
    private readonly entriesService: EntriesService,
    private readonly assignmentsService: AssignmentsService,
  ) {}

  @Route('GET', 'chronicles', 'List the chronicles about a character', {
    allow: 'readers',
    asOf: true,
    reply: ChroniclePage,
  })
  listCharacterChronicles(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: NamedRecordQuery,
  ): Promise<Page<Chronicle>> {
    return this.chroniclesService.list(scope, { ...query, subject: character });
  }

  @Route('GET', 'mentions', 'List the entries that mention a character', {
    allow: 'readers',
    asOf: true,
    reply: EntryPage,
  })
  listMentions(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: DatedRecordQuery,
  ): Promise<Page<Entry>> {
    return this.entriesService.listMentions(scope, character, query);
  }

  @Route('GET', 'assignments', 'List whom a character watches, and who watches them', {
    description: 'With `asOf`, only the assignments in force then.',
    allow: 'readers',
    asOf: true,
    reply: AssignmentPage,
  })
  listAssignments(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Query() query: AssignmentQuery,
  ): Promise<Page<Assignment>> {
    return this.assignmentsService.list(scope, character, query);
  }
}
