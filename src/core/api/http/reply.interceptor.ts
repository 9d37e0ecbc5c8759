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
import { etagOf, matchesEtag } from './etag.js';
import { ImageReply } from './image-reply.js';
import { PutReply } from './put-reply.js';
import { TextReply } from './text-reply.js';

/** Sets a REST reply's ETag, answers 304 if the client has that ETag, and 200 for a dry run. */
@Injectable()
export class ReplyInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<object | undefined>): Observable<unknown> {
    if (context.getType() !== 'http') return next.handle();
    const http = context.switchToHttp();
    const request = http.getRequest<FastifyRequest<{ Querystring: { dryRun?: string } }>>();
    const reply = http.getResponse<FastifyReply>();
    return next.handle().pipe(
      map((result) => {
        const body = result instanceof PutReply ? (result.record as object) : result;
        if (result instanceof PutReply && result.isNew) reply.status(HttpStatus.CREATED);
        if (!body || body instanceof StreamableFile) return body;
        if (request.query.dryRun === 'true') {
          reply.status(HttpStatus.OK);
          return body;
        }
        const download = body instanceof Download ? body : undefined;
        const image = body instanceof ImageReply ? body : undefined;
        const etag = (download ?? image)?.etag ?? etagOf(body);
        // An image can be hidden at any time, so a browser must ask again and no proxy may keep it.
        if (image) reply.header('Cache-Control', 'private, no-cache');
        // CORS may already have added Origin to the Vary header.
        const vary = [reply.getHeader('Vary') ?? [], 'Authorization', 'Cookie'].flat().join(', ');
        reply.header('ETag', etag).header('Vary', vary);
        const ifNoneMatch = request.headers['if-none-match'];
        const isRead = request.method === 'GET' || request.method === 'HEAD';
        if (!isRead || ifNoneMatch === undefined || !matchesEtag(ifNoneMatch, etag))
          return download?.send() ?? toPayload(reply, body);
        download?.discard();
        reply.status(HttpStatus.NOT_MODIFIED);
        return undefined;
      }),
    );
  }
}

async function sendImage(reply: FastifyReply, image: ImageReply): Promise<Buffer> {
  const { mediaType, bytes } = await image.load();
  reply.headers({ 'Content-Type': mediaType, 'X-Content-Type-Options': 'nosniff' });
  return bytes;
}

function toPayload(reply: FastifyReply, body: object): unknown {
  if (body instanceof ImageReply) return sendImage(reply, body);
  if (!(body instanceof TextReply)) return body;
  // The text comes from users, and a browser may open it directly, so scripts are forbidden.
  reply.headers({
    'Content-Type': `${body.mediaType}; charset=utf-8`,
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'",
    'X-Content-Type-Options': 'nosniff',
  });
  return body.text;
}
