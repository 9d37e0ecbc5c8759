import { Controller, Query, Res, type StreamableFile } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { RequestOrigin } from '../../core/api/http/public-url.js';
import { Route } from '../../core/api/operations/route.js';
import { Problem } from '../../core/api/problems/problem.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { FeedPage } from './change.dto.js';
import { ChangesService } from './changes.service.js';
import { SseConnections, acceptsSse } from './streams/sse-connections.js';
import { StreamQuery, StreamToken } from './streams/stream-token.dto.js';
import { StreamTokensService } from './streams/stream-tokens.service.js';

@Controller('v1/campaigns/:campaign/changes')
export class ChangesController {
  constructor(
    private readonly changes: ChangesService,
    private readonly streams: SseConnections,
    private readonly tokens: StreamTokensService,
  ) {}

  @Route('GET', '', 'Follow what changes', {
    description:
      'With `Accept: text/event-stream` the reply stays open. Each message is one item, and its id is a cursor.',
    allow: 'readers',
    streamToken: true,
    reply: FeedPage,
    problems: ['limit-reached'],
  })
  @ApiHeader({
    name: 'Last-Event-ID',
    required: false,
    description: 'For a stream, takes the place of `after`.',
  })
  listChanges(
    @CurrentScope() scope: Scope,
    @Query() query: StreamQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPage | StreamableFile> {
    reply.header('Vary', [reply.getHeader('Vary') ?? [], 'Accept'].flat().join(', '));
    if (acceptsSse(reply.request)) return this.streams.open(scope, query, reply);
    if (query.token === undefined) return this.changes.list(scope, query);
    const detail = 'A token opens only the stream. Send "Accept: text/event-stream".';
    throw Problem.ofField('invalid-request', '/token', detail);
  }

  @Route('POST', 'tokens', "Get a token for a browser's EventSource", {
    description:
      "It needs a key. The token opens only this campaign's stream, as that key and `as`.",
    allow: 'readers',
    as: true,
    reply: StreamToken,
  })
  createStreamToken(
    @CurrentScope() scope: Scope,
    @RequestOrigin() origin: string,
  ): Promise<StreamToken> {
    return this.tokens.create(scope, origin);
  }
}
