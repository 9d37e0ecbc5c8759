import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';

/** The pattern, which has nothing that a caller typed, where a URL could even hold a key. */
export function routeOf({ routeOptions }: FastifyRequest): string {
  return routeOptions.url ?? 'none';
}

/** One line for each request, when it is over. Fastify's own two would hold its URL. */
export class RequestLog extends LogController {
  constructor() {
    super({ disableRequestLogging: true, requestIdLogLabel: 'requestId' });
  }

  override requestCompleted(
    error: Error | null | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    const status = reply.statusCode;
    const line = {
      method: request.method,
      route: routeOf(request),
      status,
      ms: Math.round(reply.elapsedTime * 10) / 10,
      err: error ?? undefined,
    };
    // A 503 is no fault of its request, and an outage would bring thousands.
    request.log[error || status === 500 ? 'error' : 'info'](line, 'request');
  }

  /** A reply that is cut off never completes. Most are streams that their reader has left. */
  override streamError(
    error: NodeJS.ErrnoException,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    const isLeft = error.code === 'ERR_STREAM_PREMATURE_CLOSE';
    this.requestCompleted(isLeft ? null : error, request, reply);
  }
}
