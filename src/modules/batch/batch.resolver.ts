import { UseInterceptors } from '@nestjs/common';
import { Args, Context, Resolver } from '@nestjs/graphql';
import type { GraphqlContext } from '../../core/api/graphql/context.js';
import { MutationField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { BATCH_POLICY } from './batch-policy.js';
import { Batch, BatchInput } from './batch.dto.js';
import { BatchService } from './batch.service.js';
import { OperationIndexInterceptor } from './operation-index.interceptor.js';

@Resolver()
@UseInterceptors(OperationIndexInterceptor)
export class BatchResolver {
  constructor(private readonly service: BatchService) {}

  @MutationField(() => Batch, 'Runs REST writes as one transaction and one revision.', BATCH_POLICY)
  batch(
    @CurrentScope() scope: Scope,
    @Args('input') input: BatchInput,
    @Context() { req }: GraphqlContext,
  ): Promise<Batch> {
    return this.service.run(scope, input, req.id);
  }
}
