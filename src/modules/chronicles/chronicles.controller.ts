import { Body, Controller, Param, Query } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { STORYTELLER_WRITE, WATCHER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  Chronicle,
  ChronicleInput,
  ChroniclePage,
  ChroniclePatch,
  ChronicleQuery,
} from './chronicle.dto.js';
import { ChroniclesService } from './chronicles.service.js';

const WRITE = {
  ...WATCHER_WRITE,
  reply: Chronicle,
  problems: ['slug-taken', 'unknown-reference'],
} as const;

@Controller('v1/campaigns/:campaign/chronicles')
export class ChroniclesController {
  constructor(private readonly service: ChroniclesService) {}

  @Route('GET', '', 'List chronicles', { allow: 'readers', asOf: true, reply: ChroniclePage })
  listChronicles(
    @CurrentScope() scope: Scope,
    @Query() query: ChronicleQuery,
  ): Promise<Page<Chronicle>> {
    return this.service.list(scope, query);
  }

  @Route('POST', '', 'Open a chronicle', WRITE)
  createChronicle(@CurrentScope() scope: Scope, @Body() input: ChronicleInput): Promise<Chronicle> {
    return this.service.create(scope, input);
  }

  @Route('GET', ':chronicle', 'Read a chronicle', {
    allow: 'readers',
    asOf: true,
    reply: Chronicle,
  })
  getChronicle(@CurrentScope() scope: Scope, @Param('chronicle') id: string): Promise<Chronicle> {
    return this.service.find(scope, id);
  }

  @Route('PUT', ':chronicle', 'Add or change a chronicle', { ...WRITE, upserts: true })
  putChronicle(
    @CurrentScope() scope: Scope,
    @Param('chronicle') name: string,
    @Body() input: ChronicleInput,
  ): Promise<PutReply<Chronicle>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', ':chronicle', 'Change a chronicle', WRITE)
  updateChronicle(
    @CurrentScope() scope: Scope,
    @Param('chronicle') id: string,
    @Body() patch: ChroniclePatch,
  ): Promise<Chronicle> {
    return this.service.update(scope, id, patch);
  }

  @Route('DELETE', ':chronicle', 'Delete a chronicle with its entries', STORYTELLER_WRITE)
  deleteChronicle(@CurrentScope() scope: Scope, @Param('chronicle') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }
}
