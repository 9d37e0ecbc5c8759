import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../core/api/graphql/batched-loads.js';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import { type Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DatedRecordQuery, NamedRecordQuery } from '../../core/records/record-filters.dto.js';
import { Character } from '../characters/character.dto.js';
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

const CHRONICLES = 'The chronicles about a character.';
const MENTIONS = 'The entries that mention a character.';
const ASSIGNMENTS = 'Whom a character watches, and who watches them. With asOf, those in force.';

@Resolver(() => Character)
export class CharacterChroniclesResolver {
  constructor(
    private readonly chroniclesService: ChroniclesService,
    private readonly entriesService: EntriesService,
    private readonly assignmentsService: AssignmentsService,
  ) {}

  @QueryField(() => ChroniclePage, CHRONICLES, { allow: 'readers', asOf: true })
  characterChronicles(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: NamedRecordQuery,
  ): Promise<Page<Chronicle>> {
    return this.chroniclesService.list(scope, { ...query, subject: character });
  }

  @QueryField(() => EntryPage, MENTIONS, { allow: 'readers', asOf: true })
  mentions(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: DatedRecordQuery,
  ): Promise<Page<Entry>> {
    return this.entriesService.listMentions(scope, character, query);
  }

  @QueryField(() => AssignmentPage, ASSIGNMENTS, { allow: 'readers', asOf: true })
  assignments(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: AssignmentQuery,
  ): Promise<Page<Assignment>> {
    return this.assignmentsService.list(scope, character, query);
  }

  @ResolveField('chronicles', () => ChroniclePage, { description: CHRONICLES })
  chroniclesOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: NamedRecordQuery,
  ): Promise<Page<Chronicle> | undefined> {
    return loadPage(scope, 'chronicles', id, query, (ids) =>
      this.chroniclesService.listBySubjects(scope, ids, query),
    );
  }

  @ResolveField('mentions', () => EntryPage, { description: MENTIONS })
  mentionsOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: DatedRecordQuery,
  ): Promise<Page<Entry> | undefined> {
    return loadPage(scope, 'mentions', id, query, (ids) =>
      this.entriesService.listMentionsByCharacters(scope, ids, query),
    );
  }

  @ResolveField('assignments', () => AssignmentPage, { description: ASSIGNMENTS })
  assignmentsOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: AssignmentQuery,
  ): Promise<Page<Assignment> | undefined> {
    return loadPage(scope, 'assignments', id, query, (ids) =>
      this.assignmentsService.listByCharacters(scope, ids, query),
    );
  }
}
