import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../../core/api/graphql/batched-loads.js';
import { Id, MutationField, QueryField } from '../../../core/api/operations/graphql.js';
import { KEY_WRITE } from '../../../core/api/operations/policy.js';
import { DatedQuery, type Page } from '../../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../../core/auth/scope.js';
import { DatedRecordQuery } from '../../../core/records/record-filters.dto.js';
import { Chronicle } from '../chronicle.dto.js';
import { EntriesService } from './entries.service.js';
import {
  Entry,
  EntryInput,
  EntryPage,
  EntryPatch,
  EntryQuery,
  EntryVersionPage,
  type EntryVersion,
} from './entry.dto.js';

const LIST = { allow: 'readers', asOf: true } as const;

@Resolver(() => Chronicle)
export class EntriesResolver {
  constructor(private readonly service: EntriesService) {}

  @QueryField(() => EntryPage, 'Lists the entries of all chronicles.', LIST)
  entries(@CurrentScope() scope: Scope, @Args() query: EntryQuery): Promise<Page<Entry>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Entry, 'Reads an entry by its id alone.', { allow: 'readers' })
  entry(@CurrentScope() scope: Scope, @Id() id: string): Promise<Entry> {
    return this.service.find(scope, id);
  }

  @QueryField(() => EntryPage, "Lists a chronicle's entries.", LIST)
  chronicleEntries(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Args() query: EntryQuery,
  ): Promise<Page<Entry>> {
    return this.service.list(scope, query, chronicle);
  }

  @QueryField(() => Entry, 'Reads an entry of a chronicle.', { allow: 'readers' })
  chronicleEntry(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Id() id: string,
  ): Promise<Entry> {
    return this.service.find(scope, id, chronicle);
  }

  @QueryField(
    () => EntryVersionPage,
    "Lists an entry's earlier versions, to those who may write it.",
    { allow: 'keys' },
  )
  entryVersions(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Id('entry') entry: string,
    @Args() query: DatedQuery,
  ): Promise<Page<EntryVersion>> {
    return this.service.listVersions(scope, chronicle, entry, query);
  }

  @MutationField(() => Entry, 'Writes an entry.', KEY_WRITE)
  createEntry(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Args('input') input: EntryInput,
  ): Promise<Entry> {
    return this.service.create(scope, chronicle, input);
  }

  @MutationField(() => Entry, 'Writes or changes an entry.', { ...KEY_WRITE, upserts: true })
  async putEntry(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Id() name: string,
    @Args('input') input: EntryInput,
  ): Promise<Entry> {
    return (await this.service.put(scope, chronicle, name, input)).record;
  }

  @MutationField(() => Entry, 'Changes an entry.', { ...KEY_WRITE, ifMatch: true })
  updateEntry(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Id() id: string,
    @Args('input') patch: EntryPatch,
  ): Promise<Entry> {
    return this.service.update(scope, chronicle, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes an entry.', { ...KEY_WRITE, ifMatch: true })
  deleteEntry(
    @CurrentScope() scope: Scope,
    @Id('chronicle') chronicle: string,
    @Id() id: string,
  ): Promise<boolean> {
    return this.service.delete(scope, chronicle, id).then(() => true);
  }

  @ResolveField('entries', () => EntryPage, { description: 'Its entries, by date.' })
  entriesOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Chronicle,
    @Args() query: DatedRecordQuery,
  ): Promise<Page<Entry> | undefined> {
    return loadPage(scope, 'entries', id, query, (ids) =>
      this.service.listByChronicles(scope, ids, query),
    );
  }
}
