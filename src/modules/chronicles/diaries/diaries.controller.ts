import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { PutReply } from '../../../core/api/http/put-reply.js';
import { PLAYER_WRITE } from '../../../core/api/operations/policy.js';
import { Route } from '../../../core/api/operations/route.js';
import { DatedQuery, type Page } from '../../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../../core/auth/scope.js';
import { DatedRecordQuery } from '../../../core/records/record-filters.dto.js';
import { EntriesService } from '../entries/entries.service.js';
import {
  Entry,
  EntryInput,
  EntryPage,
  EntryPatch,
  EntryVersionPage,
  type EntryVersion,
} from '../entries/entry.dto.js';

const WRITE = { ...PLAYER_WRITE, reply: Entry, problems: ['unknown-reference'] } as const;

@ApiTags('Chronicles')
@Controller('v1/campaigns/:campaign/characters/:character/diary')
export class DiariesController {
  constructor(private readonly entries: EntriesService) {}

  @Route('GET', '', "List the entries of a character's diary", {
    allow: 'readers',
    asOf: true,
    reply: EntryPage,
  })
  listDiary(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Query() query: DatedRecordQuery,
  ): Promise<Page<Entry>> {
    return this.entries.list(scope, query, { diaryOf });
  }

  @Route('POST', '', "Write in a character's diary", {
    ...WRITE,
    description:
      "Only the character's player and the Storyteller read the entry, until the Storyteller reveals it.",
  })
  createDiaryEntry(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Body() input: EntryInput,
  ): Promise<Entry> {
    return this.entries.create(scope, { diaryOf }, input);
  }

  @Route('GET', ':diaryEntry', 'Read an entry of a diary', { allow: 'readers', reply: Entry })
  getDiaryEntry(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Param('diaryEntry') id: string,
  ): Promise<Entry> {
    return this.entries.find(scope, id, { diaryOf });
  }

  @Route('PUT', ':diaryEntry', 'Write or change an entry of a diary', { ...WRITE, upserts: true })
  putDiaryEntry(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Param('diaryEntry') name: string,
    @Body() input: EntryInput,
  ): Promise<PutReply<Entry>> {
    return this.entries.put(scope, { diaryOf }, name, input);
  }

  @Route('PATCH', ':diaryEntry', 'Change an entry of a diary', WRITE)
  updateDiaryEntry(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Param('diaryEntry') id: string,
    @Body() patch: EntryPatch,
  ): Promise<Entry> {
    return this.entries.update(scope, { diaryOf }, id, patch);
  }

  @Route('DELETE', ':diaryEntry', 'Delete an entry of a diary', PLAYER_WRITE)
  deleteDiaryEntry(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Param('diaryEntry') id: string,
  ): Promise<void> {
    return this.entries.delete(scope, { diaryOf }, id);
  }

  @Route('GET', ':diaryEntry/versions', "List the earlier versions of a diary's entry", {
    allow: 'players',
    reply: EntryVersionPage,
  })
  listDiaryEntryVersions(
    @CurrentScope() scope: Scope,
    @Param('character') diaryOf: string,
    @Param('diaryEntry') id: string,
    @Query() query: DatedQuery,
  ): Promise<Page<EntryVersion>> {
    return this.entries.listVersions(scope, { diaryOf }, id, query);
  }
}
