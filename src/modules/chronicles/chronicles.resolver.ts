import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadBatched } from '../../core/api/graphql/record-loaders.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { DatedQuery, type Page } from '../../core/api/paging/page.js';
import {
  Chronicle,
  ChronicleInput,
  ChroniclePage,
  ChroniclePatch,
  ChronicleQuery,
} from './chronicle.dto.js';
import { ChroniclesService } from './chronicles.service.js';
import { EntriesService } from './entries/entries.service.js';
import { EntryPage, type Entry } from './entries/entry.dto.js';

const WRITE = { allow: 'watchers', dryRun: true } as const;

@Resolver(() => Chronicle)
export class ChroniclesResolver {
  constructor(
    private readonly service: ChroniclesService,
    private readonly entries: EntriesService,
  ) {}

  @QueryField(() => ChroniclePage, 'Lists chronicles.', { allow: 'readers' })
  chronicles(
    @CurrentScope() scope: Scope,
    @Args() query: ChronicleQuery,
  ): Promise<Page<Chronicle>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Chronicle, 'Reads a chronicle.', { allow: 'readers' })
  chronicle(@CurrentScope() scope: Scope, @Id() id: string): Promise<Chronicle> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Chronicle, 'Opens a chronicle.', WRITE)
  createChronicle(
    @CurrentScope() scope: Scope,
    @Args('input') input: ChronicleInput,
  ): Promise<Chronicle> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Chronicle, 'Changes a chronicle.', { ...WRITE, ifMatch: true })
  updateChronicle(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: ChroniclePatch,
  ): Promise<Chronicle> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes a chronicle with its entries.', {
    allow: 'storyteller',
    dryRun: true,
    ifMatch: true,
  })
  deleteChronicle(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }

  @ResolveField('entries', () => EntryPage, { description: 'Its entries, by date.' })
  entriesOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Chronicle,
    @Args() query: DatedQuery,
  ): Promise<Page<Entry> | undefined> {
    return loadBatched(scope, `entries ${JSON.stringify(query)}`, id, (ids) =>
      this.entries.listByChronicles(scope, ids, query),
    );
  }
}
