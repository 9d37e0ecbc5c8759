import {
  HttpStatus,
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  StreamableFile,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { map, type Observable } from 'rxjs';
import { Download } from '../files/download.js';
import { etagOf, listsTag } from './etag.js';
import { TextReply } from './text-reply.js';

/** The conventions of a REST reply: its ETag, 304 if the client has it, and 200 for a dry run. */
@Injectable()
export class ReplyInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<object | undefined>): Observable<unknown> {
    if (context.getType() !== 'http') return next.handle();
    const http = context.switchToHttp();
    const request = http.getRequest<FastifyRequest<{ Querystring: { dryRun?: string } }>>();
    const reply = http.getResponse<FastifyReply>();
    return next.handle().pipe(
      map((body) => {
        if (!body || body instanceof StreamableFile) return body;
        if (request.query.dryRun === 'true') {
          reply.status(HttpStatus.OK);
          return body;
        }
        const download = body instanceof Download ? body : undefined;
        const etag = download?.etag ?? etagOf(body);
        // CORS may have named the origin there already.
        const vary = [reply.getHeader('Vary') ?? [], 'Authorization'].flat().join(', ');
        reply.header('ETag', etag).header('Vary', vary);
        const known = request.headers['if-none-match'];
        const reads = request.method === 'GET' || request.method === 'HEAD';
        if (!reads || known === undefined || !listsTag(known, etag))
          return download?.send() ?? shown(reply, body);
        download?.discard();
        reply.status(HttpStatus.NOT_MODIFIED);
        return undefined;
      }),
    );
  }
}

function shown(reply: FastifyReply, body: object): unknown {
  if (!(body instanceof TextReply)) return body;
  // A browser may open it as it is, and it holds users' text.
  reply.headers({
    'Content-Type': `${body.mediaType}; charset=utf-8`,
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
    'X-Content-Type-Options': 'nosniff',
  });
  return body.text;
}
