import { Body, Controller, Param, Query } from '@nestjs/common';
import { CurrentScope } from '../../core/api/operations/current-scope.js';
import { Route } from '../../core/api/operations/route.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Page } from '../../core/api/paging/page.js';
import { DEED_WRITE } from './deed-write.js';
import { DeedsService } from './deeds.service.js';
import { Adjustment, AdjustmentInput } from '../adjustments/adjustment.dto.js';
import { DEED_VIEWS, DeedPage, DeedPatch, DeedQuery } from './dto/any-deed.dto.js';
import { RetractionQuery } from './dto/deed-input.dto.js';
import type { Deed } from './dto/deed.dto.js';
import { FirstDeath, FirstDeathInput } from '../first-deaths/first-death.dto.js';
import { DeedReader } from './deed-presenter.js';
import { blankAdjustment } from '../adjustments/adjustment.kind.js';
import { blankFirstDeath } from '../first-deaths/first-death.kind.js';

@Controller('v1/campaigns/:campaign')
export class DeedsController {
  constructor(
    private readonly deeds: DeedsService,
    private readonly reader: DeedReader,
  ) {}

  @Route('GET', 'deeds', {
    summary: 'List deeds of every kind',
    allow: 'readers',
    asOf: true,
    reply: DeedPage,
  })
  listDeeds(@CurrentScope() scope: Scope, @Query() query: DeedQuery): Promise<Page<Deed>> {
    return this.reader.list(scope, query);
  }

  @Route('GET', 'deeds/:deed', { summary: 'Read a deed', allow: 'readers', reply: DEED_VIEWS })
  getDeed(@CurrentScope() scope: Scope, @Param('deed') id: string): Promise<Deed> {
    return this.reader.find(scope, id);
  }

  @Route('PATCH', 'deeds/:deed', { summary: 'Amend a deed', ...DEED_WRITE, reply: DEED_VIEWS })
  amendDeed(
    @CurrentScope() scope: Scope,
    @Param('deed') id: string,
    @Body() patch: DeedPatch,
  ): Promise<Deed> {
    return this.deeds.amend(scope, id, patch);
  }

  @Route('DELETE', 'deeds/:deed', { summary: 'Retract a deed', ...DEED_WRITE, reply: DEED_VIEWS })
  retractDeed(
    @CurrentScope() scope: Scope,
    @Param('deed') id: string,
    @Query() { override }: RetractionQuery,
  ): Promise<Deed> {
    return this.deeds.retract(scope, id, override);
  }

  @Route('POST', 'characters/:character/first-death', {
    summary: 'Record a First Death',
    ...DEED_WRITE,
    reply: FirstDeath,
  })
  recordFirstDeath(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: FirstDeathInput,
  ): Promise<FirstDeath> {
    return this.deeds.recordFor<'first-death'>(scope, character, blankFirstDeath, input);
  }

  @Route('POST', 'characters/:character/adjustments', {
    summary: 'Adjust a sheet',
    ...DEED_WRITE,
    reply: Adjustment,
  })
  recordAdjustment(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: AdjustmentInput,
  ): Promise<Adjustment> {
    return this.deeds.recordFor<'adjustment'>(scope, character, blankAdjustment, input);
  }
}
