import type { IncomingMessage } from 'node:http';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../../../platform/config.js';
import { LIMITS } from '../../../platform/limits.js';
import { createLogger } from '../../../platform/logging/logger.js';
import { createRedactor } from '../../../platform/logging/redact.js';
import { chooseRequestId, REQUEST_ID } from '../../../platform/logging/request-id.js';
import { RequestLogController } from '../../../platform/logging/request-log-controller.js';
import { acceptUploads } from '../files/upload.js';
import { sendProblem } from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';
import { applyBasePath, stripBasePath } from './base-path.js';
import { HEADER_LIMITS, limitBodyTime, handleClientError } from './connection-limits.js';

const JSON_TYPES = ['application/json', 'application/merge-patch+json'];
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Creates a Fastify adapter that parses only JSON, and sends Fastify's own errors as problems. */
export function createAdapter(config: Config): FastifyAdapter {
  const redact = createRedactor(config);
  const requestLog = new RequestLogController();
  const adapter = new FastifyAdapter({
    loggerInstance: createLogger(config, redact),
    logController: requestLog,
    genReqId: (request: IncomingMessage) => chooseRequestId(request, redact),
    rewriteUrl: (request: IncomingMessage) => stripBasePath(config.basePath, request),
    trustProxy: config.trustProxy,
    http: HEADER_LIMITS,
    bodyLimit: LIMITS.bodyBytes,
    routerOptions: { maxParamLength: LIMITS.segmentLength, ignoreTrailingSlash: true },
    // A request that arrives during shutdown is still answered, and its connection is then closed.
    return503OnClosing: false,
    clientErrorHandler: handleClientError,
    // These errors occur before routing, where no hook runs.
    frameworkErrors: (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
      sendProblem(reply.header(REQUEST_ID, request.id), toProblem(error));
      requestLog.requestCompleted(null, request, reply);
    },
  });
  const fastify = adapter.getInstance();
  applyBasePath(fastify, config.basePath);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID, request.id);
    done();
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(JSON_TYPES, { parseAs: 'buffer' }, (_request, body, done) => {
    try {
      done(null, body.length === 0 ? undefined : JSON.parse(utf8.decode(body as Buffer)));
    } catch (error) {
      const detail = `The body is not JSON in UTF-8: ${(error as Error).message}`;
      done(new Problem('invalid-request', detail));
    }
  });
  acceptUploads(fastify);
  limitBodyTime(fastify);
  return adapter;
}

/** Fastify detects a path parameter that is too long, but its message does not name the limit. */
function toProblem({ code, message }: FastifyError): Problem {
  const tooLong = `A segment of the path may have at most ${LIMITS.segmentLength} characters.`;
  return new Problem('invalid-request', code === 'FST_ERR_MAX_PARAM_LENGTH' ? tooLong : message);
}
