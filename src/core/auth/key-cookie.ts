import cookie, { type CookieSerializeOptions } from '@fastify/cookie';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Config } from '../../platform/config.js';
import { isCrossOrigin } from '../api/http/same-origin.js';
import { CredentialsService } from './credentials.service.js';

const NAME = 'quickening_key';
/** The longest that browsers allow. An invited player has no other copy of their key. */
const LIFETIME_SECONDS = 400 * 86_400;

/** Over plain HTTP, another origin can hide who asks. These keep it from embedding the reply. */
const NO_EMBEDDING = {
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Frame-Options': 'DENY',
};

/** Keeps a browser's key in a cookie that scripts cannot read, and that only this origin can use. */
@Injectable()
export class KeyCookie implements OnModuleInit {
  private readonly users = new WeakSet<FastifyRequest>();

  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly credentials: CredentialsService,
    private readonly config: Config,
  ) {}

  /** Copies the cookie's key to `Authorization`, where the read cache and the guard look for it. */
  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance();
    void fastify.register(cookie, { hook: false });
    fastify.addHook('onRequest', (request, _reply, done) => {
      const key = this.read(request);
      if (key && this.mayUse(request)) {
        request.headers.authorization = `Bearer ${key}`;
        this.users.add(request);
      }
      done();
    });
    fastify.addHook('onSend', (request, reply, body, done) => {
      if (this.isUsedBy(request)) keepPrivate(reply);
      done(null, body);
    });
  }

  /** The key in the request's cookie, whether or not the request may use it. */
  read({ server, headers }: FastifyRequest): string | undefined {
    return headers.cookie && server.parseCookie(headers.cookie)[NAME];
  }

  isUsedBy(request: FastifyRequest): boolean {
    return this.users.has(request);
  }

  set(reply: FastifyReply, key: string): void {
    const attributes = { ...this.attributesFor(reply.request), maxAge: LIFETIME_SECONDS };
    keepPrivate(reply.setCookie(NAME, key, attributes));
  }

  clear(reply: FastifyReply): void {
    reply.clearCookie(NAME, this.attributesFor(reply.request));
  }

  /**
   * Clears a cookie whose key has no holder, and returns whether it did. A key to a deleted campaign
   * is kept, since it works again once that is restored. Until then the browser reads as a guest.
   */
  async dropUnlessRestorable(reply: FastifyReply): Promise<boolean> {
    if (await this.credentials.isToDeletedCampaign(this.read(reply.request) ?? '')) return false;
    this.clear(reply);
    return true;
  }

  private mayUse(request: FastifyRequest): boolean {
    const { headers, method, routeOptions } = request;
    const isRead = method === 'GET' || method === 'HEAD';
    return (
      headers.authorization === undefined &&
      routeOptions.url?.startsWith('/v1/') === true &&
      !('ignoresCookie' in routeOptions.config) &&
      (isRead || headers.origin !== undefined) &&
      !isCrossOrigin(request, this.config.publicOrigin)
    );
  }

  private attributesFor({ protocol, headers }: FastifyRequest): CookieSerializeOptions {
    // Behind a proxy that ends TLS, only the browser may know that the page came by HTTPS.
    const secure = protocol === 'https' || headers.origin?.startsWith('https:') === true;
    return { path: this.config.basePath || '/', httpOnly: true, sameSite: 'strict', secure };
  }
}

function keepPrivate(reply: FastifyReply): void {
  reply.headers(NO_EMBEDDING);
  // A stream's own header says more, and must stay.
  if (!String(reply.getHeader('Cache-Control')).includes('no-store'))
    reply.header('Cache-Control', 'private, no-store');
}
