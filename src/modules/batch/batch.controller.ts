import { Body, Controller, Req, UseInterceptors } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Route } from '../../core/api/operations/route.js';
import { PROBLEMS, type ProblemCode } from '../../core/api/problems/problem.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { BATCH_POLICY } from './batch-policy.js';
import { Batch, BatchInput } from './batch.dto.js';
import { BatchService } from './batch.service.js';
import { OperationIndexInterceptor } from './operation-index.interceptor.js';

/** An operation can be refused as any write can. `Route` adds the statuses that all routes share. */
const OPERATION_PROBLEMS = (Object.keys(PROBLEMS) as ProblemCode[]).filter(
  (code) => [409, 412, 422].includes(PROBLEMS[code].status) && code !== 'idempotency-key-reused',
);

@Controller('v1/campaigns/:campaign/batch')
@UseInterceptors(OperationIndexInterceptor)
export class BatchController {
  constructor(private readonly service: BatchService) {}

  @Route('POST', '', 'Make several writes as one', {
    description:
      "The operations are one transaction and one revision. If one fails, nothing is stored, and the reply is that operation's problem with its `index`.",
    ...BATCH_POLICY,
    createsNothing: true,
    reply: Batch,
    problems: OPERATION_PROBLEMS,
  })
  batch(
    @CurrentScope() scope: Scope,
    @Body() input: BatchInput,
    @Req() request: FastifyRequest,
  ): Promise<Batch> {
    return this.service.run(scope, input, request.id);
  }
}
