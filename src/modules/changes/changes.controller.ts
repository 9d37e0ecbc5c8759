import { Controller, Query, Res, type StreamableFile } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ChangesQuery, FeedPage } from './change.dto.js';
import { ChangesService } from './changes.service.js';
import { SseConnections, acceptsSse } from './streams/sse-connections.js';

@Controller('v1/campaigns/:campaign/changes')
export class ChangesController {
  constructor(
    private readonly changes: ChangesService,
    private readonly streams: SseConnections,
  ) {}

  @Route('GET', '', 'Follow what changes', {
    description:
      'With `Accept: text/event-stream` the reply stays open. Each message is one item, and its id is a cursor.',
    allow: 'readers',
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
    @Query() query: ChangesQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPage | StreamableFile> {
    reply.header('Vary', [reply.getHeader('Vary') ?? [], 'Accept'].flat().join(', '));
    return acceptsSse(reply.request)
      ? this.streams.open(scope, query, reply)
      : this.changes.list(scope, query);
  }
}
