import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { acceptUploads } from '../files/upload.js';
import { LIMITS } from '../limits.js';
import { PROBLEM_JSON, problemBodyOf } from '../problems/problem-body.js';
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
    clientErrorHandler: refuseUnreadable,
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
  acceptUploads(fastify);
  return adapter;
}

/** What Node cannot read as HTTP never becomes a request, so its reply is written by hand. */
function refuseUnreadable({ code, message }: ConnectionError, socket: Socket): void {
  const problem = problemBodyOf(
    code === 'HPE_HEADER_OVERFLOW'
      ? new Problem('headers-too-large', `Together they may have at most ${maxHeaderSize} bytes.`)
      : new Problem('invalid-request', `This cannot be read as HTTP. ${message}.`),
  );
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `Content-Type: ${PROBLEM_JSON}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write([...head, '', body].join('\r\n'));
  socket.destroy();
}

const utf8 = new TextDecoder('utf-8', { fatal: true });
