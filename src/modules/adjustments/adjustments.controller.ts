import { Controller, Param, Body } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { Adjustment, AdjustmentInput } from './adjustment.dto.js';
import { ADJUSTMENT } from './adjustment.kind.js';

@ApiTags('Deeds')
@Controller('v1/campaigns/:campaign/characters/:character')
export class AdjustmentsController {
  constructor(private readonly deeds: DeedsService) {}

  @Route('POST', 'adjustments', 'Adjust a sheet', { ...DEED_WRITE, reply: Adjustment })
  recordAdjustment(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: AdjustmentInput,
  ): Promise<Adjustment> {
    return this.deeds.record(scope, ADJUSTMENT, input, character);
  }
}
