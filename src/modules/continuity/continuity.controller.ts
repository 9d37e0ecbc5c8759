import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  ContinuityProblemPage,
  ContinuityQuery,
  type ContinuityProblem,
} from './continuity.dto.js';
import { ContinuityService } from './continuity.service.js';

@Controller('v1/campaigns/:campaign/continuity')
export class ContinuityController {
  constructor(private readonly service: ContinuityService) {}

  @Route('GET', '', 'List what cannot be true but was not refused', {
    allow: 'readers',
    asOf: true,
    reply: ContinuityProblemPage,
  })
  listContinuity(
    @CurrentScope() scope: Scope,
    @Query() query: ContinuityQuery,
  ): Promise<Page<ContinuityProblem>> {
    return this.service.list(scope, query);
  }
}
