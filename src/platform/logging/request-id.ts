import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';
import type { Redact } from './redact.js';

export const REQUEST_ID = 'x-request-id';

const HARMLESS = /^[\w.:=-]{1,100}$/;

/** The id that a caller or a proxy gave, if it is safe to log and to send back; or else a new one. */
export function chooseRequestId({ headers }: IncomingMessage, redact: Redact): string {
  const given = headers[REQUEST_ID];
  const isSafe = typeof given === 'string' && HARMLESS.test(given) && redact(given) === given;
  return isSafe ? given : randomUUID();
}

// AsyncLocalStorage would carry the id everywhere, but on Node 20 it slows every promise.
const requestIds = new WeakMap<Error, string>();

/** Notes which request an error ended, for the line that logs it. */
export function tagWithRequestId(error: unknown, { id }: FastifyRequest): void {
  if (error instanceof Error) requestIds.set(error, id);
}

export function requestIdOf(error: Error): string | undefined {
  return requestIds.get(error);
}
