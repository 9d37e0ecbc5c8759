import { STATUS_CODES, type ServerOptions } from 'node:http';
import { Socket } from 'node:net';
import type { ConnectionError, FastifyInstance } from 'fastify';
import { LIMITS } from '../../../platform/limits.js';
import { PROBLEM_JSON, toProblemBody } from '../problems/problem-body.js';
import { Problem } from '../problems/problem.js';

export const HEADER_LIMITS: ServerOptions = {
  maxHeaderSize: LIMITS.headerBytes,
  headersTimeout: LIMITS.headerSeconds * 1000,
  connectionsCheckingInterval: 1000,
};

/** Cuts off a slow body. Node's `requestTimeout` could not give uploads more time. */
export function limitBodyTime(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    const { raw, routeOptions } = request;
    const { headers, socket } = raw;
    const hasBody = Boolean(headers['content-length'] ?? headers['transfer-encoding']);
    // A request that is made within the process has no connection to cut off.
    if (!hasBody || !(socket instanceof Socket)) return done();
    const seconds = 'upload' in routeOptions.config ? LIMITS.uploadSeconds : LIMITS.bodySeconds;
    const timer = setTimeout(() => {
      if (raw.complete) return;
      if (reply.raw.headersSent) socket.destroy();
      else closeWithProblem(socket, timeoutProblem('body', seconds));
    }, seconds * 1000).unref();
    // A request that is answered before its body arrives emits no 'close', but its socket does.
    const stop = (): void => {
      clearTimeout(timer);
      socket.off('close', stop);
    };
    raw.once('close', stop);
    socket.once('close', stop);
    done();
  });
}

/** Answers data that is not valid HTTP. No request exists, so the reply goes to the socket. */
export function handleClientError(error: ConnectionError, socket: Socket): void {
  closeWithProblem(socket, toProblem(error));
}

function toProblem({ code, message }: ConnectionError): Problem {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return timeoutProblem('headers', LIMITS.headerSeconds);
  if (code !== 'HPE_HEADER_OVERFLOW')
    return new Problem('invalid-request', `This cannot be read as HTTP. ${message}.`);
  const detail = `Together they may have at most ${LIMITS.headerBytes} bytes.`;
  return new Problem('headers-too-large', detail);
}

function timeoutProblem(part: string, seconds: number): Problem {
  return new Problem('request-timeout', `The ${part} must arrive within ${seconds} seconds.`);
}

function closeWithProblem(socket: Socket, cause: Problem): void {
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
