import { Args, Resolver } from '@nestjs/graphql';
import { MutationField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { Fork, ForkInput } from './fork.dto.js';
import { ForksService } from './forks.service.js';

@Resolver()
export class ForksResolver {
  constructor(private readonly service: ForksService) {}

  @MutationField(() => Fork, 'Makes a new, private campaign from this one.', {
    ...STORYTELLER_WRITE,
    batchable: false,
  })
  forkCampaign(@CurrentScope() scope: Scope, @Args('input') input: ForkInput): Promise<Fork> {
    return this.service.fork(scope, input);
  }
}
