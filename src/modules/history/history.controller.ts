import { Controller, Param, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { HistoryService } from './history.service.js';
import {
  HistoryQuery,
  RevisionDetail,
  RevisionPage,
  RevisionQuery,
  type Revision,
} from './revision.dto.js';

@Controller('v1/campaigns/:campaign/history')
export class HistoryController {
  constructor(private readonly service: HistoryService) {}

  @Route('GET', '', 'List revisions, newest first', {
    description: "A player's or a Watcher's key gets only its own.",
    allow: 'keys',
    reply: RevisionPage,
  })
  listHistory(@CurrentScope() scope: Scope, @Query() query: HistoryQuery): Promise<Page<Revision>> {
    return this.service.list(scope, query);
  }

  @Route('GET', ':revision', 'Read a revision, with each field before and after', {
    allow: 'keys',
    reply: RevisionDetail,
  })
  getRevision(
    @CurrentScope() scope: Scope,
    @Param('revision') id: string,
    @Query() query: RevisionQuery,
  ): Promise<RevisionDetail> {
    return this.service.find(scope, id, query);
  }
}
