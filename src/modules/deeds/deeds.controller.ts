import { Body, Controller, Param, Query } from '@nestjs/common';
import { ApiExtraModels } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from './deed-write.js';
import { DeedsService } from './deeds.service.js';
import { DEED_REPLIES, DeedPage, DeedPatch, DeedQuery } from './dto/any-deed.dto.js';
import { RetractionQuery } from './dto/deed-input.dto.js';
import { Deed } from './dto/deed.dto.js';

@ApiExtraModels(...DEED_REPLIES)
@Controller('v1/campaigns/:campaign')
export class DeedsController {
  constructor(private readonly deeds: DeedsService) {}

  @Route('GET', 'deeds', 'List deeds of every kind', {
    allow: 'readers',
    asOf: true,
    reply: DeedPage,
  })
  listDeeds(@CurrentScope() scope: Scope, @Query() query: DeedQuery): Promise<Page<Deed>> {
    return this.deeds.list(scope, query);
  }

  @Route('GET', 'deeds/:deed', 'Read a deed', { allow: 'readers', reply: Deed })
  getDeed(@CurrentScope() scope: Scope, @Param('deed') id: string): Promise<Deed> {
    return this.deeds.find(scope, id);
  }

  @Route('PATCH', 'deeds/:deed', 'Amend a deed', { ...DEED_WRITE, reply: Deed })
  amendDeed(
    @CurrentScope() scope: Scope,
    @Param('deed') id: string,
    @Body() patch: DeedPatch,
  ): Promise<Deed> {
    return this.deeds.amend(scope, id, patch);
  }

  @Route('DELETE', 'deeds/:deed', 'Retract a deed', { ...DEED_WRITE, reply: Deed })
  retractDeed(
    @CurrentScope() scope: Scope,
    @Param('deed') id: string,
    @Query() { override }: RetractionQuery,
  ): Promise<Deed> {
    return this.deeds.retract(scope, id, override);
  }
}
