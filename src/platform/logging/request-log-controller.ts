import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';
import { isInternal } from '../internal-requests.js';

/** The route's pattern is safe to log. The URL is not, since a caller could put a key in it. */
export function summarizeRequest(
  { method, routeOptions }: FastifyRequest,
  reply: FastifyReply,
): { method: string; route: string; status: number } {
  return { method, route: routeOptions.url ?? 'none', status: reply.statusCode };
}

/** Logs one line when a request ends. Fastify's own two lines would include the URL. */
export class RequestLogController extends LogController {
  constructor() {
    super({ disableRequestLogging: true, requestIdLogLabel: 'requestId' });
  }

  override requestCompleted(
    error: Error | null | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    if (isInternal(request)) return;
    const ms = Math.round(reply.elapsedTime * 10) / 10;
    const line = { ...summarizeRequest(request, reply), ms, err: error ?? undefined };
    // A 503 is not logged as an error, since an outage would produce thousands.
    request.log[error || line.status === 500 ? 'error' : 'info'](line, 'request');
  }

  /** A reply that is cut off never completes. Most are streams that the client has closed. */
  override streamError(
    error: NodeJS.ErrnoException,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    const clientClosed = error.code === 'ERR_STREAM_PREMATURE_CLOSE';
    this.requestCompleted(clientClosed ? null : error, request, reply);
  }
}
