import { Body, Controller } from '@nestjs/common';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Fork, ForkInput } from './fork.dto.js';
import { ForksService } from './forks.service.js';

@Controller('v1/campaigns/:campaign/fork')
export class ForksController {
  constructor(private readonly forks: ForksService) {}

  @Route('POST', '', 'Fork a campaign', {
    ...STORYTELLER_WRITE,
    batchable: false,
    description: 'Makes a new, private campaign from this one. Keys and webhooks are not copied.',
    reply: Fork,
    problems: ['slug-taken', 'unknown-reference', 'invalid-options', 'limit-reached'],
  })
  forkCampaign(@CurrentScope() scope: Scope, @Body() input: ForkInput): Promise<Fork> {
    return this.forks.fork(scope, input);
  }
}
