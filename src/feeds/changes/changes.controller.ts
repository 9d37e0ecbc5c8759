import { Controller, Query } from '@nestjs/common';
import { CurrentScope } from '../../access/operations/call.js';
import { Route } from '../../access/operations/route.js';
import type { Scope } from '../../access/scope.js';
import { ChangesQuery, FeedPage } from './change.dto.js';
import { ChangesService } from './changes.service.js';

@Controller('v1/campaigns/:campaign/changes')
export class ChangesController {
  constructor(private readonly changes: ChangesService) {}

  @Route('GET', '', { summary: 'Follow what changes', allow: 'readers', reply: FeedPage })
  listChanges(@CurrentScope() scope: Scope, @Query() query: ChangesQuery): Promise<FeedPage> {
    return this.changes.list(scope, query);
  }
}
