import { Catch, NotFoundException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { FastifyReply } from 'fastify';
import { Config } from '../../../platform/config.js';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import { problemHeaders, PROBLEM_JSON, toProblemBody } from './problem-body.js';
import { Problem } from './problem.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly config: Config) {}

  catch(error: unknown, host: ArgumentsHost): void {
    // `formatError` handles all GraphQL errors, since those of nested fields never reach a filter.
    if (host.getType<GqlContextType>() === 'graphql') throw error;
    const problem = error instanceof NotFoundException ? this.unknownRoute(error) : error;
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), problem);
  }

  private unknownRoute({ message }: NotFoundException): Problem {
    const docs = `${this.config.basePath}/docs`;
    return new Problem('not-found', `${message}. The routes are listed at ${docs}.`);
  }
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  tagWithRequestId(error, reply.request);
  const body = toProblemBody(error);
  void reply.status(body.status).headers(problemHeaders(body.code)).type(PROBLEM_JSON).send(body);
}
