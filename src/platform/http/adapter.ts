import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../limits.js';
import { sendProblem } from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';

const JSON_TYPES = ['application/json', 'application/merge-patch+json'];
/** A slug's letters may each take four bytes, written as %XX. */
const MAX_SEGMENT = LIMITS.nameLength * 12;

/** Fastify, reading JSON alone, and answering even its own errors as problems. */
export function createAdapter(): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: LIMITS.bodyBytes,
    routerOptions: { maxParamLength: MAX_SEGMENT, ignoreTrailingSlash: true },
    frameworkErrors: (error: FastifyError, _request: FastifyRequest, reply: FastifyReply): void =>
      sendProblem(reply, new Problem('invalid-request', error.message)),
  });
  const fastify = adapter.getInstance();
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(JSON_TYPES, { parseAs: 'buffer' }, (_request, body, done) => {
    try {
      done(null, body.length === 0 ? undefined : JSON.parse(utf8.decode(body as Buffer)));
    } catch (error) {
      done(
        new Problem(
          'invalid-request',
          `The body is not JSON in UTF-8: ${(error as Error).message}`,
        ),
      );
    }
  });
  return adapter;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });
