import type { FastifyInstance, FastifyRequest } from 'fastify';
import { inject, type InjectOptions, type Response } from 'light-my-request';

/** Keyed by the request object itself, so nothing that a client sends can claim an entry. */
const contexts = new WeakMap<object, object>();

/**
 * Sends a request through the service's own routes, with no socket, and attaches `context` to it.
 * Fastify's `inject` cannot attach anything, and refuses to run once a shutdown has begun.
 */
export function sendInternalRequest(
  fastify: FastifyInstance,
  options: InjectOptions,
  context: object,
): Promise<Response> {
  return inject((request, response) => {
    contexts.set(request, context);
    fastify.routing(request, response);
  }, options);
}

/** What `sendInternalRequest` attached. Undefined for a request that a client sent. */
export function internalContextOf({ raw }: FastifyRequest): object | undefined {
  return contexts.get(raw);
}

export function isInternal({ raw }: FastifyRequest): boolean {
  return contexts.has(raw);
}
