import { Controller, Param, Body } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { FirstDeath, FirstDeathInput } from './first-death.dto.js';
import { FIRST_DEATH } from './first-death.kind.js';

@ApiTags('Deeds')
@Controller('v1/campaigns/:campaign/characters/:character')
export class FirstDeathsController {
  constructor(private readonly deeds: DeedsService) {}

  @Route('POST', 'first-death', 'Record a First Death', { ...DEED_WRITE, reply: FirstDeath })
  recordFirstDeath(
    @CurrentScope() scope: Scope,
    @Param('character') character: string,
    @Body() input: FirstDeathInput,
  ): Promise<FirstDeath> {
    return this.deeds.record(scope, FIRST_DEATH, input, character);
  }
}
