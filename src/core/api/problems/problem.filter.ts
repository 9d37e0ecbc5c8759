import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { FastifyReply } from 'fastify';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import { problemHeaders, PROBLEM_JSON, toProblemBody } from './problem-body.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    // GraphQL formats its errors in one place, since those of nested fields never come here.
    if (host.getType<GqlContextType>() === 'graphql') throw error;
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  tagWithRequestId(error, reply.request);
  const body = toProblemBody(error);
  void reply.status(body.status).headers(problemHeaders(body.code)).type(PROBLEM_JSON).send(body);
}
