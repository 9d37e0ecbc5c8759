import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Counter } from 'prom-client';
import { Config } from '../../platform/config.js';
import { MetricsRegistry } from '../../platform/metrics/metrics-registry.js';
import { matchesEtag } from '../api/http/etag.js';
import { Authenticator } from '../auth/authenticator.js';
import {
  CampaignLookupRepository,
  type FoundCampaign,
} from '../auth/campaign-lookup.repository.js';
import { KeyCookie } from '../auth/key-cookie.js';
import type { KeyHolder } from '../auth/scope.js';
import { RateLimiter } from './rate-limiter.js';

const MEGABYTE = 2 ** 20;
const DAY_MS = 86_400_000;
const MAX_QUERY_BYTES = 4096;
/** The memory that an entry takes besides its body and key. */
const OVERHEAD_BYTES = 600;
const CACHED_HEADERS = ['content-type', 'etag', 'vary', 'cache-control'];

/** Everything besides the request that a reply depends on. */
interface CacheValidator {
  /** The id or slug as the request gave it, since a slug can move to another campaign. */
  readonly campaign: string;
  readonly fingerprint: string;
}

interface CachedReply extends CacheValidator {
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: Buffer;
}

/**
 * Caches a reply for as long as its campaign, its key and the current day are unchanged. Every
 * request checks the campaign and key in the database, so a write or a revocation on any instance
 * takes effect at once.
 */
@Injectable()
export class ReadCache implements OnModuleInit {
  private readonly hits: Counter;
  private readonly entries: LRUCache<string, CachedReply> | undefined;
  /** Null once any operation of the request has made its reply uncacheable. */
  private readonly validators = new WeakMap<FastifyRequest, CacheValidator | null>();

  constructor(
    private readonly authenticator: Authenticator,
    private readonly cookie: KeyCookie,
    private readonly campaigns: CampaignLookupRepository,
    private readonly rateLimiter: RateLimiter,
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    metrics: MetricsRegistry,
    { cacheMb }: Config,
  ) {
    const sizeCalculation = ({ body }: CachedReply, key: string): number =>
      body.length + key.length + OVERHEAD_BYTES;
    if (cacheMb > 0) this.entries = new LRUCache({ maxSize: cacheMb * MEGABYTE, sizeCalculation });
    this.hits = metrics.counter('cache_hits_total', 'Requests answered with a kept reply.');
    const bytes = (): number => this.entries?.calculatedSize ?? 0;
    metrics.gauge('cache_bytes', 'The memory that kept replies take.', bytes);
  }

  /** Uses Fastify hooks, not an interceptor, so that a cached reply bypasses Nest and Apollo. */
  onModuleInit(): void {
    const { entries } = this;
    if (!entries) return;
    const fastify = this.host.httpAdapter.getInstance();
    // A reply to a cookie has other headers than one to the same key in `Authorization`.
    const toKey = (request: FastifyRequest): string | undefined =>
      toCacheKey(request, this.cookie.isUsedBy(request));
    fastify.addHook('preHandler', (request, reply, done) => {
      const entry = entries.get(toKey(request) ?? '');
      if (!entry) return done();
      // On an error, go on: the guard meets the same error, and formats it for the route.
      this.revalidate(request, reply, entry).then(
        (isFresh) => (isFresh ? sendCached(request, reply, entry) : done()),
        () => done(),
      );
    });
    fastify.addHook('onSend', (request, reply, body, done) => {
      const validator = this.validators.get(request);
      const key = validator && toKey(request);
      if (key && reply.statusCode === 200 && typeof body === 'string' && !hasErrors(body)) {
        const headers = CACHED_HEADERS.flatMap((name) =>
          reply.hasHeader(name) ? [[name, String(reply.getHeader(name))] as const] : [],
        );
        const cached = { headers: Object.fromEntries(headers), body: toUnpooledBuffer(body) };
        entries.set(key, { ...validator, ...cached });
      }
      done(null, body);
    });
  }

  /** Marks one operation of the request as cacheable. Call before the operation reads data. */
  markCacheable(
    request: FastifyRequest,
    campaign: string,
    found: FoundCampaign | undefined,
    holder: KeyHolder | null,
  ): void {
    const fingerprint = toFingerprint(found, holder);
    const before = this.validators.get(request);
    const agrees =
      before === undefined || (before?.fingerprint === fingerprint && before.campaign === campaign);
    this.validators.set(request, agrees ? { campaign, fingerprint } : null);
  }

  /** Marks the request's reply as not cacheable. */
  markUncacheable(request: FastifyRequest): void {
    this.validators.set(request, null);
  }

  private async revalidate(
    request: FastifyRequest,
    reply: FastifyReply,
    validator: CacheValidator,
  ): Promise<boolean> {
    const [found, holder] = await Promise.all([
      this.campaigns.find(validator.campaign),
      this.authenticator.authenticate(request),
    ]);
    if (toFingerprint(found, holder) !== validator.fingerprint) return false;
    await this.rateLimiter.count(request, reply, holder);
    this.hits.inc();
    return true;
  }
}

// The day is included because a campaign with no `present` counts ages from today.
function toFingerprint(found: FoundCampaign | undefined, holder: KeyHolder | null): string {
  return JSON.stringify([found?.version, holder, Math.floor(Date.now() / DAY_MS)]);
}

function toCacheKey(
  { method, url, headers, body }: FastifyRequest,
  usesCookie: boolean,
): string | undefined {
  const isQuery =
    method === 'POST' && url === '/graphql' && Number(headers['content-length']) <= MAX_QUERY_BYTES;
  if (!isQuery && !(method === 'GET' && url.startsWith('/v1/'))) return undefined;
  const { authorization, accept } = headers;
  return JSON.stringify([url, authorization, usesCookie, accept, headers['content-type'], body]);
}

/** GraphQL reports a failed field with a 200. Apollo puts `errors` first in the body. */
function hasErrors(body: string): boolean {
  return body.startsWith('{"errors":');
}

// `Buffer.from` returns a slice of Node's shared pool, which would keep the whole pool alive.
function toUnpooledBuffer(text: string): Buffer {
  const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(text));
  bytes.write(text);
  return bytes;
}

function sendCached(request: FastifyRequest, reply: FastifyReply, cached: CachedReply): void {
  const { headers, body } = cached;
  const ifNoneMatch = request.headers['if-none-match'];
  const unchanged = ifNoneMatch && headers.etag && matchesEtag(ifNoneMatch, headers.etag);
  void (unchanged ? reply.headers(headers).code(304).send() : reply.headers(headers).send(body));
}
