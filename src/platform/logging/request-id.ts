import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';
import type { Redact } from './redact.js';

export const REQUEST_ID = 'x-request-id';

const SAFE_ID = /^[\w.:=-]{1,100}$/;

/** Returns the id that the caller sent, if it is safe to log and echo, or else a new id. */
export function chooseRequestId({ headers }: IncomingMessage, redact: Redact): string {
  const given = headers[REQUEST_ID];
  const isSafe = typeof given === 'string' && SAFE_ID.test(given) && redact(given) === given;
  return isSafe ? given : randomUUID();
}

// AsyncLocalStorage would carry the id everywhere, but on Node 20 it slows every promise.
const requestIds = new WeakMap<Error, string>();

/** Records which request an error belongs to, so that the error's log line can carry the id. */
export function tagWithRequestId(error: unknown, { id }: FastifyRequest): void {
  if (error instanceof Error) requestIds.set(error, id);
}

export function requestIdOf(error: Error): string | undefined {
  return requestIds.get(error);
}
