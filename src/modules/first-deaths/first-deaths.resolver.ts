import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { FirstDeath, FirstDeathInput } from './first-death.dto.js';
import { FIRST_DEATH } from './first-death.kind.js';

@Resolver()
export class FirstDeathsResolver {
  constructor(private readonly deeds: DeedsService) {}

  @MutationField(() => FirstDeath, 'Records a First Death.', DEED_WRITE)
  recordFirstDeath(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: FirstDeathInput,
  ): Promise<FirstDeath> {
    return this.deeds.record(scope, FIRST_DEATH, input, character);
  }
}
