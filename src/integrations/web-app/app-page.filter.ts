import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { problemHeaders, toProblemBody } from '../../core/api/problems/problem-body.js';
import { sendProblem } from '../../core/api/problems/problem.filter.js';
import { tagWithRequestId } from '../../platform/logging/request-id.js';
import { sendAppPage } from './app-page.js';

/** Starts the app even in an outage or past the rate limit, so that it can say what is wrong. */
@Catch()
export class AppPageFilter implements ExceptionFilter {
  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    tagWithRequestId(error, reply.request);
    const { status, code } = toProblemBody(error);
    reply.status(status).headers(problemHeaders(code));
    await sendAppPage(reply).catch((failure: unknown) => sendProblem(reply, failure));
  }
}
