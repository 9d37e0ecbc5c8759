import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { omit } from 'es-toolkit';
import type { ProblemBody } from '../../core/api/problems/problem-body.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { sendInternalRequest } from '../../platform/internal-requests.js';
import { REQUEST_ID } from '../../platform/logging/request-id.js';
import type { BatchOperation, BatchResult } from './batch.dto.js';
import { toOperationUrl } from './operation-url.js';
import { fillBody, fillPath } from './result-references.js';

export interface DispatchContext {
  /** The batch's scope, from which `AccessGuard` builds the operation's. */
  readonly scope: Scope;
  /** The id of the batch's request, under which an operation's failure is logged. */
  readonly requestId: string | undefined;
  readonly results: readonly BatchResult[];
}

/** Runs one operation through the route, validation and policy that a lone request would meet. */
@Injectable()
export class OperationDispatcher {
  constructor(private readonly host: HttpAdapterHost<FastifyAdapter>) {}

  /** Throws the operation's own problem if it fails. */
  async dispatch(
    { method, path, body, ifMatch }: BatchOperation,
    { scope, requestId, results }: DispatchContext,
  ): Promise<{ result: BatchResult; bytes: number }> {
    const request = {
      method,
      url: toOperationUrl(scope.campaign.id, fillPath(path, results)),
      payload: body && JSON.stringify(fillBody(body, results)),
      headers: {
        'content-type': 'application/json',
        ...(ifMatch && { 'if-match': ifMatch }),
        ...(requestId && { [REQUEST_ID]: requestId }),
      },
    };
    const reply = await sendInternalRequest(this.host.httpAdapter.getInstance(), request, scope);
    const { statusCode: status, rawPayload } = reply;
    if (status >= 400) throw toProblem(reply.json<ProblemBody>());
    const bytes = rawPayload.length;
    return { result: { status, body: bytes > 0 ? reply.json<JsonObject>() : null }, bytes };
  }
}

function toProblem({ code, detail, ...rest }: ProblemBody): Problem {
  return new Problem(code, detail, omit(rest, ['type', 'title', 'status']));
}
