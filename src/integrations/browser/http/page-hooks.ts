import cookie from '@fastify/cookie';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { omitBy } from 'es-toolkit';
import { errorCodes, type FastifyReply, type FastifyRequest } from 'fastify';
import { Authenticator } from '../../../core/auth/authenticator.js';
import { keyStateOf, presentKey } from './key-cookie.js';
import { isForPage } from './page-route.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "img-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** What pages need of Fastify before any guard runs. None of it applies to the API's routes. */
@Injectable()
export class PageHooks implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly authenticator: Authenticator,
  ) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance();
    void fastify.register(cookie, { hook: false });
    fastify.addHook('onRequest', async (request, reply) => {
      if (isForPage(request)) await this.prepare(request, reply);
    });
    fastify.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (request, body, done) => {
        if (!isForPage(request) && !request.is404)
          return done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
        done(null, Object.fromEntries(new URLSearchParams(body as string)));
      },
    );
  }

  private async prepare(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // A form sends its empty boxes too.
    request.query = omitBy(
      request.query as Record<string, unknown>,
      (value) => typeof value === 'string' && value.trim() === '',
    );
    await presentKey(reply, this.authenticator);

    const hasTokenInPath = 'token' in (request.params as object);
    const isShared = !hasTokenInPath && request.method !== 'POST' && keyStateOf(request) === 'none';
    reply.headers({
      'Cache-Control': isShared ? 'no-cache' : 'private, no-store',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      // Under `no-referrer` a form would send no Origin, which `SameOriginGuard` needs.
      'Referrer-Policy': hasTokenInPath ? 'strict-origin' : 'same-origin',
      'X-Content-Type-Options': 'nosniff',
      Vary: [reply.getHeader('Vary') ?? [], 'Cookie'].flat().join(', '),
    });
  }
}
