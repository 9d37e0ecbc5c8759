import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { PutReply } from '../../../core/api/http/put-reply.js';
import { KEY_WRITE } from '../../../core/api/operations/policy.js';
import { Route } from '../../../core/api/operations/route.js';
import { DatedQuery, type Page } from '../../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../../core/auth/scope.js';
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

const LIST = { allow: 'readers', asOf: true, reply: EntryPage } as const;
const READ = { allow: 'readers', reply: Entry } as const;
const WRITE = { ...KEY_WRITE, reply: Entry, problems: ['unknown-reference'] } as const;

@ApiTags('Chronicles')
@Controller('v1/campaigns/:campaign')
export class EntriesController {
  constructor(private readonly service: EntriesService) {}

  @Route('GET', 'entries', 'List the entries of all chronicles and diaries', LIST)
  listEntries(@CurrentScope() scope: Scope, @Query() query: EntryQuery): Promise<Page<Entry>> {
    return this.service.list(scope, query);
  }

  @Route('GET', 'entries/:entry', 'Read an entry by its id alone', READ)
  getEntry(@CurrentScope() scope: Scope, @Param('entry') entry: string): Promise<Entry> {
    return this.service.find(scope, entry);
  }

  @Route('GET', 'chronicles/:chronicle/entries', "List a chronicle's entries", {
    ...LIST,
    description: "With them comes whatever the key sees of the subject's diary.",
  })
  listChronicleEntries(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Query() query: EntryQuery,
  ): Promise<Page<Entry>> {
    return this.service.list(scope, query, chronicle);
  }

  @Route('POST', 'chronicles/:chronicle/entries', 'Write an entry', {
    ...WRITE,
    description:
      "A player's entry, in a chronicle about their own character, goes in that character's diary.",
  })
  createEntry(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Body() input: EntryInput,
  ): Promise<Entry> {
    return this.service.create(scope, chronicle, input);
  }

  @Route('GET', 'chronicles/:chronicle/entries/:entry', 'Read an entry', READ)
  getChronicleEntry(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Param('entry') entry: string,
  ): Promise<Entry> {
    return this.service.find(scope, entry, chronicle);
  }

  @Route('PUT', 'chronicles/:chronicle/entries/:entry', 'Write or change an entry', {
    ...WRITE,
    upserts: true,
  })
  putEntry(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Param('entry') name: string,
    @Body() input: EntryInput,
  ): Promise<PutReply<Entry>> {
    return this.service.put(scope, chronicle, name, input);
  }

  @Route('PATCH', 'chronicles/:chronicle/entries/:entry', 'Change an entry', {
    ...WRITE,
    description: "A Watcher's key publishes only the entries that it wrote.",
  })
  updateEntry(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Param('entry') entry: string,
    @Body() patch: EntryPatch,
  ): Promise<Entry> {
    return this.service.update(scope, chronicle, entry, patch);
  }

  @Route('DELETE', 'chronicles/:chronicle/entries/:entry', 'Delete an entry', {
    ...KEY_WRITE,
    description: "A Watcher's key deletes only the entries that it wrote.",
  })
  deleteEntry(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Param('entry') entry: string,
  ): Promise<void> {
    return this.service.delete(scope, chronicle, entry);
  }

  @Route(
    'GET',
    'chronicles/:chronicle/entries/:entry/versions',
    "List an entry's earlier versions",
    {
      description:
        'Only for those who may write the entry, since a version can hold what was edited out.',
      allow: 'keys',
      reply: EntryVersionPage,
    },
  )
  listEntryVersions(
    @CurrentScope() scope: Scope,
    @Param('chronicle') chronicle: string,
    @Param('entry') entry: string,
    @Query() query: DatedQuery,
  ): Promise<Page<EntryVersion>> {
    return this.service.listVersions(scope, chronicle, entry, query);
  }
}
