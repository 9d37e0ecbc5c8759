import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { loadPage } from '../../../core/api/graphql/batched-loads.js';
import { Id, MutationField, QueryField } from '../../../core/api/operations/graphql.js';
import { PLAYER_WRITE } from '../../../core/api/operations/policy.js';
import { DatedQuery, type Page } from '../../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../../core/auth/scope.js';
import { DatedRecordQuery } from '../../../core/records/record-filters.dto.js';
import { Character } from '../../characters/character.dto.js';
import { EntriesService } from '../entries/entries.service.js';
import {
  Entry,
  EntryInput,
  EntryPage,
  EntryPatch,
  EntryVersionPage,
  type EntryVersion,
} from '../entries/entry.dto.js';

const DIARY = "The entries of a character's diary.";
const CHANGE = { ...PLAYER_WRITE, ifMatch: true };

@Resolver(() => Character)
export class DiariesResolver {
  constructor(private readonly entries: EntriesService) {}

  @QueryField(() => EntryPage, DIARY, { allow: 'readers', asOf: true })
  diary(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Args() query: DatedRecordQuery,
  ): Promise<Page<Entry>> {
    return this.entries.list(scope, query, { diaryOf });
  }

  @QueryField(() => Entry, 'Reads an entry of a diary.', { allow: 'readers' })
  diaryEntry(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Id() id: string,
  ): Promise<Entry> {
    return this.entries.find(scope, id, { diaryOf });
  }

  @QueryField(() => EntryVersionPage, "Lists the earlier versions of a diary's entry.", {
    allow: 'players',
  })
  diaryEntryVersions(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Id('diaryEntry') id: string,
    @Args() query: DatedQuery,
  ): Promise<Page<EntryVersion>> {
    return this.entries.listVersions(scope, { diaryOf }, id, query);
  }

  @MutationField(() => Entry, "Writes in a character's diary.", PLAYER_WRITE)
  createDiaryEntry(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Args('input') input: EntryInput,
  ): Promise<Entry> {
    return this.entries.create(scope, { diaryOf }, input);
  }

  @MutationField(() => Entry, 'Writes or changes an entry of a diary.', {
    ...PLAYER_WRITE,
    upserts: true,
  })
  async putDiaryEntry(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Id() name: string,
    @Args('input') input: EntryInput,
  ): Promise<Entry> {
    return (await this.entries.put(scope, { diaryOf }, name, input)).record;
  }

  @MutationField(() => Entry, 'Changes an entry of a diary.', CHANGE)
  updateDiaryEntry(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Id() id: string,
    @Args('input') patch: EntryPatch,
  ): Promise<Entry> {
    return this.entries.update(scope, { diaryOf }, id, patch);
  }

  @MutationField(() => Boolean, 'Deletes an entry of a diary.', CHANGE)
  deleteDiaryEntry(
    @CurrentScope() scope: Scope,
    @Id('character') diaryOf: string,
    @Id() id: string,
  ): Promise<boolean> {
    return this.entries.delete(scope, { diaryOf }, id).then(() => true);
  }

  @ResolveField('diary', () => EntryPage, { description: DIARY })
  diaryOf(
    @CurrentScope() scope: Scope,
    @Parent() { id }: Character,
    @Args() query: DatedRecordQuery,
  ): Promise<Page<Entry> | undefined> {
    return loadPage(scope, 'diary', id, query, (ids) =>
      this.entries.listByDiarists(scope, ids, query),
    );
  }
}
