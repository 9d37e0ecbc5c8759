import type { ServerResponse } from 'node:http';
import { Injectable, type OnModuleInit, StreamableFile } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Scope } from '../../../core/auth/scope.js';
import { StreamTokens } from '../../../core/auth/stream-tokens.js';
import { LIMITS } from '../../../platform/limits.js';
import { ChangesService } from '../changes.service.js';
import { NOW } from '../feed-cursor.js';
import { FeedSubscriptionsService } from './feed-subscriptions.service.js';
import { SseStream } from './sse-stream.js';
import type { StreamQuery } from './stream-token.dto.js';

const MEDIA_TYPE = 'text/event-stream';
/** A client that reads nothing for this long, not even a heartbeat, is disconnected. */
const STALLED_MS = 60_000;
/** A token has at least four fifths of its time left whenever its stream is cut. */
const TOKEN_RENEWAL_MS = (LIMITS.streamTokenMinutes * 60_000) / 5;

/** False for HEAD, which is answered as a page, since a streamed reply would never end. */
export function acceptsSse({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && (headers.accept ?? '').toLowerCase().includes(MEDIA_TYPE);
}

/** Opens replies of server-sent events, and ends them when the server closes. */
@Injectable()
export class SseConnections implements OnModuleInit {
  private readonly streams = new Map<SseStream, ServerResponse>();
  private closing = false;

  constructor(
    private readonly changes: ChangesService,
    private readonly subscriptions: FeedSubscriptionsService,
    private readonly tokens: StreamTokens,
    private readonly host: HttpAdapterHost,
  ) {}

  // Apollo closes the server from its own module's hook, which may come before this module's.
  onModuleInit(): void {
    this.host.httpAdapter.getInstance<FastifyInstance>().addHook('preClose', (done) => {
      this.closing = true;
      for (const [stream, response] of this.streams) {
        if (response.writableNeedDrain) response.destroy();
        stream.finish();
      }
      done();
    });
  }

  async open(scope: Scope, query: StreamQuery, reply: FastifyReply): Promise<StreamableFile> {
    // A browser reconnects to the same URL, so the header's cursor is later than the query's.
    const after = reply.request.headers['last-event-id']?.toString() || query.after;
    if (query.token) await this.tokens.renew(scope, query.token);
    const start = after === NOW ? await this.changes.latestCursor(scope) : undefined;
    const subscription = await this.subscriptions.subscribe(scope, { after: start ?? after });
    const stream = new SseStream(subscription, start);
    this.streams.set(stream, reply.raw);
    stream.once('close', () => this.streams.delete(stream));
    if (query.token) this.keepRenewing(scope, query.token, stream);
    if (this.closing) stream.finish();

    reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
    reply.headers({
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
      Connection: 'close',
    });
    return new StreamableFile(stream, { type: MEDIA_TYPE });
  }

  /** Ends the stream with its token. A renewal that fails, as in an outage, is left to the next. */
  private keepRenewing(scope: Scope, token: string, stream: SseStream): void {
    const renew = async (): Promise<void> => {
      const isValid = await this.tokens.renew(scope, token).catch(() => true);
      if (!isValid) stream.finish();
    };
    const timer = setInterval(() => void renew(), TOKEN_RENEWAL_MS).unref();
    stream.once('close', () => clearInterval(timer));
  }
}
