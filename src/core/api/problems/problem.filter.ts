import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { FastifyReply } from 'fastify';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import { problemHeaders, PROBLEM_JSON, toProblemBody } from './problem-body.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    // `formatError` handles all GraphQL errors, since those of nested fields never reach a filter.
    if (host.getType<GqlContextType>() === 'graphql') throw error;
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  tagWithRequestId(error, reply.request);
  const body = toProblemBody(error);
  void reply.status(body.status).headers(problemHeaders(body.code)).type(PROBLEM_JSON).send(body);
}
