import { Controller, Param, Body } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DeedUpserter } from '../deeds/deed-upserter.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { Adjustment, AdjustmentInput } from './adjustment.dto.js';
import { ADJUSTMENT } from './adjustment.kind.js';

@ApiTags('Deeds')
@Controller('v1/campaigns/:campaign/characters/:character')
export class AdjustmentsController {
  constructor(
    private readonly deeds: DeedsService,
    private readonly upserter: DeedUpserter,
  ) {}

  @Route('POST', 'adjustments', 'Adjust a sheet', { ...DEED_WRITE, reply: Adjustment })
  recordAdjustment(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: AdjustmentInput,
  ): Promise<Adjustment> {
    return this.deeds.record(scope, ADJUSTMENT, input, character);
  }

  @Route('PUT', 'adjustments/:deed', 'Record or amend an adjustment', {
    ...DEED_WRITE,
    reply: Adjustment,
    upserts: true,
  })
  putAdjustment(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Param('deed') name: string,
    @Body() input: AdjustmentInput,
  ): Promise<PutReply<Adjustment>> {
    return this.upserter.put(scope, ADJUSTMENT, name, input, character);
  }
}
