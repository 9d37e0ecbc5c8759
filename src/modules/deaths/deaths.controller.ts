import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeathQuery, ListedDeathPage, type ListedDeath } from './death-summary.dto.js';
import { Death, DeathInput } from './death.dto.js';
import { DeathsService } from './deaths.service.js';

@ApiTags('Deeds')
@Controller('v1/campaigns/:campaign')
export class DeathsController {
  constructor(private readonly deaths: DeathsService) {}

  @Route('GET', 'deaths', 'List deaths of every kind', {
    allow: 'readers',
    asOf: true,
    reply: ListedDeathPage,
  })
  listDeaths(@CurrentScope() scope: Scope, @Query() query: DeathQuery): Promise<Page<ListedDeath>> {
    return this.deaths.list(scope, query);
  }

  @Route('POST', 'characters/:character/death', 'Record a death', { ...DEED_WRITE, reply: Death })
  recordDeath(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: DeathInput,
  ): Promise<Death> {
    return this.deaths.record(scope, character, input);
  }
}
