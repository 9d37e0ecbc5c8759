import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DeedUpserter } from '../deeds/deed-upserter.js';
import { DEED_WRITE } from '../deeds/deed-write.js';
import { DeedsService } from '../deeds/deeds.service.js';
import { Adjustment, AdjustmentInput } from './adjustment.dto.js';
import { ADJUSTMENT } from './adjustment.kind.js';

@Resolver()
export class AdjustmentsResolver {
  constructor(
    private readonly deeds: DeedsService,
    private readonly upserter: DeedUpserter,
  ) {}

  @MutationField(() => Adjustment, "Records the Storyteller's own change to a sheet.", DEED_WRITE)
  recordAdjustment(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Args('input') input: AdjustmentInput,
  ): Promise<Adjustment> {
    return this.deeds.record(scope, ADJUSTMENT, input, character);
  }

  @MutationField(() => Adjustment, 'Records or amends an adjustment.', {
    ...DEED_WRITE,
    upserts: true,
  })
  async putAdjustment(
    @CurrentScope() scope: Scope,
    @Id('character') character: string,
    @Id() name: string,
    @Args('input') input: AdjustmentInput,
  ): Promise<Adjustment> {
    return (await this.upserter.put(scope, ADJUSTMENT, name, input, character)).record;
  }
}
