import { STATUS_CODES, type ServerOptions } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyInstance } from 'fastify';
import { LIMITS } from '../../../platform/limits.js';
import { PROBLEM_JSON, toProblemBody } from '../problems/problem-body.js';
import { Problem } from '../problems/problem.js';

export const HEADER_LIMITS: ServerOptions = {
  maxHeaderSize: LIMITS.headerBytes,
  headersTimeout: LIMITS.headerSeconds * 1000,
  connectionsCheckingInterval: 1000,
};

/** Cuts off a body that does not arrive in time. Node's own limit could not allow a file longer. */
export function limitArrival(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ raw, routeOptions }, reply, done) => {
    const { headers, socket } = raw;
    if (!headers['content-length'] && !headers['transfer-encoding']) return done();
    const seconds = 'upload' in routeOptions.config ? LIMITS.uploadSeconds : LIMITS.bodySeconds;
    const timer = setTimeout(() => {
      if (raw.complete) return;
      if (reply.raw.headersSent) socket.destroy();
      else hangUp(socket, late('body', seconds));
    }, seconds * 1000).unref();
    // A request that was answered before its body came is not told when its socket closes.
    const stop = (): void => {
      clearTimeout(timer);
      socket.off('close', stop);
    };
    raw.once('close', stop);
    socket.once('close', stop);
    done();
  });
}

/** What Node cannot read as HTTP never becomes a request, so its reply is written by hand. */
export function refuseUnreadable(error: ConnectionError, socket: Socket): void {
  hangUp(socket, problemOf(error));
}

function problemOf({ code, message }: ConnectionError): Problem {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return late('headers', LIMITS.headerSeconds);
  return code === 'HPE_HEADER_OVERFLOW'
    ? new Problem(
        'headers-too-large',
        `Together they may have at most ${LIMITS.headerBytes} bytes.`,
      )
    : new Problem('invalid-request', `This cannot be read as HTTP. ${message}.`);
}

function late(part: string, seconds: number): Problem {
  return new Problem('request-timeout', `The ${part} must arrive within ${seconds} seconds.`);
}

function hangUp(socket: Socket, cause: Problem): void {
  const problem = toProblemBody(cause);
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
