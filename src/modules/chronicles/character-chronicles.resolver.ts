import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Id, QueryField } from '../../core/api/operations/graphql.js';
import type { Scope } from '../../core/auth/scope.js';
import { Character } from '../characters/character.dto.js';
import { loadBatched } from '../../core/api/graphql/load-batched.js';
import { DatedQuery, NamedQuery } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { AssignmentReader } from './assignments/assignment-reader.js';
import { AssignmentPage, type Assignment } from './assignments/assignment.dto.js';
import { ChronicleReader } from './chronicle-reader.js';
import { ChroniclePage, type Chronicle } from './chronicle.dto.js';
import { EntryReader } from './entries/entry-reader.js';
import { EntryPage, type Entry } from './entries/entry.dto.js';

const CHRONICLES = 'The chronicles about a character.';
const MENTIONS = 'The entries that mention a character.';
const ASSIGNMENTS = 'Whom a character watches, and who watches them. With asOf, those in force.';

@Resolver(() => Character)
export class CharacterChroniclesResolver {
  constructor(
    private readonly chronicleReader: ChronicleReader,
    private readonly entryReader: EntryReader,
    private readonly assignmentReader: AssignmentReader,
  ) {}

  @QueryField(() => ChroniclePage, { description: CHRONICLES, allow: 'readers' })
  characterChronicles(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: NamedQuery,
  ): Promise<Page<Chronicle>> {
    return this.chronicleReader.about(scope, character, query);
  }

  @QueryField(() => EntryPage, { description: MENTIONS, allow: 'readers', asOf: true })
  mentions(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: DatedQuery,
  ): Promise<Page<Entry>> {
    return this.entryReader.mentioning(scope, character, query);
  }

  @QueryField(() => AssignmentPage, { description: ASSIGNMENTS, allow: 'readers', asOf: true })
  assignments(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args() query: DatedQuery,
  ): Promise<Page<Assignment>> {
    return this.assignmentReader.of(scope, character, query);
  }

  @ResolveField('chronicles', () => ChroniclePage, { description: CHRONICLES })
  chroniclesOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: NamedQuery,
  ): Promise<Page<Chronicle> | undefined> {
    return loadBatched(scope, `chronicles ${JSON.stringify(query)}`, id, (ids) =>
      this.chronicleReader.aboutEach(scope, ids, query),
    );
  }

  @ResolveField('mentions', () => EntryPage, { description: MENTIONS })
  mentionsOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: DatedQuery,
  ): Promise<Page<Entry> | undefined> {
    return loadBatched(scope, `mentions ${JSON.stringify(query)}`, id, (ids) =>
      this.entryReader.mentioningEach(scope, ids, query),
    );
  }

  @ResolveField('assignments', () => AssignmentPage, { description: ASSIGNMENTS })
  assignmentsOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: DatedQuery,
  ): Promise<Page<Assignment> | undefined> {
    return loadBatched(scope, `assignments ${JSON.stringify(query)}`, id, (ids) =>
      this.assignmentReader.ofEach(scope, ids, query),
    );
  }
}
