import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { AudienceQuery, Audiences } from './audience.dto.js';
import { AudiencesService } from './audiences.service.js';

@Controller('v1/campaigns/:campaign/audiences')
export class AudiencesController {
  constructor(private readonly service: AudiencesService) {}

  @Route('GET', '', 'Ask who sees each of several things', {
    allow: 'storyteller',
    reply: Audiences,
  })
  getAudiences(@CurrentScope() scope: Scope, @Query() query: AudienceQuery): Promise<Audiences> {
    return this.service.find(scope, query);
  }
}
