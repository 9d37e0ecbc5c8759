import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { HttpStatus, Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { urlBelow } from '../../core/api/http/base-path.js';
import { CharactersModule } from '../../modules/characters/characters.module.js';
import { ChroniclesModule } from '../../modules/chronicles/chronicles.module.js';
import { DeedsModule } from '../../modules/deeds/deeds.module.js';
import { DuelsModule } from '../../modules/duels/duels.module.js';
import { GroupsModule } from '../../modules/groups/groups.module.js';
import { InvitesModule } from '../../modules/invites/invites.module.js';
import { PlacesModule } from '../../modules/places/places.module.js';
import { RelationshipsModule } from '../../modules/relationships/relationships.module.js';
import { ReportsModule } from '../../modules/reports/reports.module.js';
import { StoryEventsModule } from '../../modules/story-events/story-events.module.js';
import { BUNDLE, sendAppPage } from './app-page.js';
import { AppPagesController } from './app-pages.controller.js';
import { LinkPreviewsService } from './link-previews.service.js';

/** Serves the app in `web/`: its pages, its assets, and its page for an unknown address. */
@Module({
  imports: [
    CharactersModule,
    ChroniclesModule,
    DeedsModule,
    DuelsModule,
    GroupsModule,
    InvitesModule,
    PlacesModule,
    RelationshipsModule,
    ReportsModule,
    StoryEventsModule,
  ],
  controllers: [AppPagesController],
  providers: [LinkPreviewsService],
})
export class WebAppModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost<FastifyAdapter>) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance();
    void fastify.register(fastifyStatic, {
      root: fileURLToPath(new URL('assets', BUNDLE)),
      prefix: '/assets/',
      preCompressed: true,
      // Each file's name has a hash of its content.
      immutable: true,
      maxAge: '1y',
      index: false,
      decorateReply: false,
      // The service also starts before the app is built, to write the contracts that it is built from.
      suppressWarning: true,
      setHeaders: (reply) => void reply.header('X-Content-Type-Options', 'nosniff'),
    });
    fastify.addHook('onRequest', (request, reply, done) => {
      if (!isForUnknownPage(request)) return done();
      sendAppPage(reply.status(HttpStatus.NOT_FOUND)).catch(done);
    });
  }
}

function isForUnknownPage(request: FastifyRequest): boolean {
  const { is404, method, url, headers } = request;
  const isRead = method === 'GET' || method === 'HEAD';
  return is404 && isRead && !urlBelow('/v1', url) && (headers.accept ?? '').includes('text/html');
}
